// Gomoku's board. A finger covers several points, so it can slide the aim, which two lines then show.

/** @import { GomokuBoard } from "./types" */
import { h } from "./dom.js";
import { sliding } from "./drag.js";
import { grid } from "./grid.js";
import { touch } from "./session.js";

const handlers = sliding({ tap: (name) => touch("at", name), slide: (_, name) => touch("aim", name) });

/** @param {GomokuBoard} described */
export function board({ grid: content }) {
  const { columns, rows, cells } = content;
  const aim = Object.keys(cells).find((name) => cells[name]?.marks.includes("aimed"));
  const style = aim && { "--column": columns.indexOf(aim.slice(0, 1)), "--row": rows.indexOf(aim.slice(1)) };
  return {
    main: h("div", { class: "goban" }, grid(content, handlers, style && h("i", { class: "sights", style }))),
    near: null,
  };
}
