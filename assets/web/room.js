// The screen of someone who is in a room or a hall: the bar, and under it a table or a list.

/** @import { Headline, Page, Panel, Person, State } from "./types" */
import { art } from "./art.js";
import { classes, h } from "./dom.js";
import { buttons, confetti, face, icon, section } from "./parts.js";
import { label, look } from "./session.js";
import { tableParts } from "./table.js";

const CHAT = "M4 5h16v11h-9l-4 4v-4H4z";
const STANDINGS = "M5 20v-8M12 20V5M19 20v-5";
const MENU = "M4 7h16M4 12h16M4 17h16";

/**
 * @param {Page} page
 * @param {State} state
 */
export function roomScreen(page, { unread, farewell }) {
  const { table } = page;
  const banners = farewell ? [farewell.text] : page.banners;
  const kind = classes("room", table ? `table ${table.kind}` : "list", page.result && "over");
  return h(
    "main",
    { key: "room", class: kind, "data-game": page.game },
    bar(page, unread, !farewell),
    h(
      "div",
      { class: "banners", role: "status" },
      banners.map((text) => h("p", { class: "banner", dir: "auto" }, text)),
    ),
    table ? tableParts(page, table) : listParts(page, !farewell),
  );
}

/**
 * @param {Page} page
 * @param {number | null | undefined} unread Only a room has a chat, and standings apart from its page.
 * @param {boolean} isLive
 */
function bar({ title, about }, unread, isLive) {
  /** @type {(panel: Panel, outline: string, count?: number) => ReturnType<typeof h>} */
  const opener = (panel, outline, count) => {
    const name = count ? `${label(panel)} (${count})` : label(panel);
    const props = {
      type: "button",
      class: "opener",
      "data-id": panel,
      "aria-label": name,
      "aria-haspopup": "dialog",
    };
    return h("button", { ...props, "data-count": count || null, onclick: () => look(panel) }, icon(outline));
  };
  const isRoom = typeof unread === "number";
  return h(
    "header",
    { class: "bar" },
    h("div", { class: "titles" }, h("h1", { dir: "auto" }, title), h("p", {}, about)),
    isRoom && [opener("standings", STANDINGS), opener("chat", CHAT, unread)],
    isLive && opener("menu", MENU),
  );
}

/**
 * A lobby, a hall or a podium.
 * @param {Page} page
 * @param {boolean} isLive
 */
function listParts({ title, game, headline, sections, status, choices }, isLive) {
  return [
    h(
      "div",
      { key: "body", class: "body", tabindex: 0, role: "region", "aria-label": title },
      headline && hero(headline, game),
      h(
        "div",
        { class: "sections" },
        sections.map((one) => section(isLive ? one : { ...one, choices: [] })),
      ),
    ),
    (status || choices.length > 0) &&
      h(
        "footer",
        { key: "foot", class: "foot" },
        status && h("p", { class: "status" }, status),
        buttons("moves", choices),
      ),
    headline?.isCheered && confetti(),
  ];
}

/**
 * @param {Headline} headline
 * @param {string} game
 */
function hero({ title, lines, podium }, game) {
  const step = (/** @type {Person} */ person) =>
    h(
      "li",
      { class: "step", "data-place": person.place },
      face(person),
      h("bdi", { class: "name" }, person.name),
      h("b", { class: "block" }, String(person.place)),
    );
  return h(
    "div",
    { class: classes("hero cloth", podium.length > 0 && "podium") },
    podium.length === 0 && art(game),
    h(
      "div",
      {},
      h("h2", {}, title),
      lines.map((line) => h("p", {}, line)),
    ),
    podium.length > 0 && h("ol", { class: "steps" }, podium.map(step)),
  );
}
