// What slides over a room: its panels, and a question that must be answered.

/** @import { Page, Panel, Section } from "./types" */
import { send } from "./connection.js";
import { h } from "./dom.js";
import { buttons, icon, section } from "./parts.js";
import { label, look, press, session } from "./session.js";

const CROSS = "M6 6l12 12M18 6L6 18";
/** As the host cuts it. */
const LONGEST_LINE = 400;

/**
 * The browser keeps the focus inside it, and closes it on Escape or Back.
 * @param {{ key: string, title: string, dismiss: () => void }} about
 * @param {import("./dom.js").Child[]} content
 */
function dialog({ key, title, dismiss }, ...content) {
  const props = {
    key,
    class: `sheet ${key}-sheet`,
    "aria-label": title,
    after: (/** @type {HTMLDialogElement} */ element) => element.open || element.showModal(),
    oncancel: dismiss,
    // Only the backdrop belongs to the dialog itself.
    onclick: (/** @type {MouseEvent} */ event) => event.target === event.currentTarget && dismiss(),
  };
  return h("dialog", props, h("div", { class: "inside" }, ...content));
}

/** @param {Section} question */
export function questionSheet({ title, lines, choices }) {
  return dialog(
    { key: "question", title, dismiss: () => press("no") },
    h("h2", {}, title),
    lines.map(({ text }) => h("p", { class: "note" }, text)),
    buttons("moves", choices),
  );
}

/**
 * @param {Panel} panel
 * @param {Page} page
 * @param {boolean} isRoom
 */
export function panelSheet(panel, page, isRoom) {
  const close = () => look(null);
  const sections = page.panel === session.staleBody ? [] : page.panel;
  // The sheet covers the table's own prompt.
  const isAsked = page.table?.isOwnTurn || page.table?.moves.some(({ id }) => id === "accept");
  const call = isAsked && page.table?.prompt;
  return dialog(
    { key: panel, title: label(panel), dismiss: close },
    h(
      "div",
      { class: "top" },
      h("h2", {}, label(panel)),
      call && h("span", { class: "call" }, call),
      h(
        "button",
        { type: "button", class: "opener", "data-id": "close", "aria-label": label("close"), onclick: close },
        icon(CROSS),
      ),
    ),
    body(panel, sections, isRoom, close),
  );
}

/**
 * @param {Panel} panel
 * @param {Section[]} sections
 * @param {boolean} isRoom
 * @param {() => void} close
 */
function body(panel, sections, isRoom, close) {
  const scroller = (/** @type {import("./dom.js").Child[]} */ ...content) =>
    h(
      "div",
      { class: "scroller", tabindex: 0, role: "region", "aria-label": label(panel) },
      h("div", {}, ...content),
    );
  if (panel === "menu") {
    /** @type {Panel[]} */
    const others = isRoom ? ["rules", "moves"] : ["rules"];
    const open = (/** @type {Panel} */ other) =>
      h(
        "button",
        { type: "button", class: "button plain", "data-id": other, onclick: () => look(other) },
        label(other),
      );
    return [
      scroller(
        h("div", { class: "buttons" }, others.map(open)),
        sections.map((one) => section(one, close)),
      ),
    ];
  }
  if (panel === "chat") {
    const phrases = sections.flatMap((one) => one.choices);
    return [
      scroller(sections.map((one) => section({ ...one, choices: [] }))),
      buttons("phrases", phrases, close),
      chatField(),
    ];
  }
  return [scroller(sections.map((one) => section(one)))];
}

function chatField() {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    send({ type: "say", text: String(new FormData(form).get("text")) });
    form.reset();
  };
  const name = label("message");
  return h(
    "form",
    { class: "say", onsubmit },
    h("input", {
      name: "text",
      maxlength: LONGEST_LINE,
      autocomplete: "off",
      enterkeyhint: "send",
      placeholder: name,
      "aria-label": name,
    }),
    h("button", { class: "button primary" }, label("send")),
  );
}
