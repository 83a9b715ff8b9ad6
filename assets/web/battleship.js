// Battleship's grids: the one to act on is large, and the other lies under it.

/** @import { BattleshipBoard, Sea } from "./types" */
import { classes, h } from "./dom.js";
import { sliding } from "./drag.js";
import { grid } from "./grid.js";
import { touch } from "./session.js";

const tap = (/** @type {string} */ name) => touch("at", name);

const HANDLERS = {
  place: sliding({
    tap,
    slide: (from, to, isFirst) => {
      if (isFirst) touch("grab", from);
      touch("over", to);
    },
    drop: () => touch("drop"),
  }),
  fire: sliding({ tap }),
  look: {},
};

/** @param {Sea["hulls"][number]} ship */
function hull({ column, row, length, isAcross, marks }) {
  const style = {
    "--column": column,
    "--row": row,
    "--across": isAcross ? length : 1,
    "--down": isAcross ? 1 : length,
  };
  return h("i", { class: classes("hull", ...marks), style });
}

/** @param {Sea} described */
function sea({ grid: content, hulls, roster, rosterSays, use }) {
  const ship = (/** @type {Sea["roster"][number]} */ { length, isAfloat }) =>
    h("i", { class: isAfloat ? "afloat" : "gone", style: { "--length": length } });
  return h(
    "div",
    { key: use, class: `sea ${use}` },
    h(
      "div",
      { class: "about" },
      h("h2", {}, content.title),
      rosterSays && h("div", { class: "roster", role: "img", "aria-label": rosterSays }, roster.map(ship)),
    ),
    h("div", { class: "waters" }, grid(content, HANDLERS[use], hulls.map(hull))),
  );
}

/** @param {BattleshipBoard} described */
export function seas({ seas: [first, second], hint }) {
  return { main: first && sea(first), near: second ? sea(second) : h("p", { class: "note" }, hint) };
}
