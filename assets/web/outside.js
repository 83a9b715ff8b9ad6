// The screens of someone who is not in a room: the code, the door, and a farewell.

/** @import { Door, Farewell } from "./types" */
import { art } from "./art.js";
import { connect, send } from "./connection.js";
import { h } from "./dom.js";
import { memory, useCode } from "./memory.js";
import { face } from "./parts.js";
import { label } from "./session.js";

/** As the host cuts it. */
const LONGEST_NAME = 24;

/** @param {SubmitEvent} event */
function typed(event) {
  event.preventDefault();
  return String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("typed")).trim();
}

/**
 * @param {string} title
 * @param {Record<string, unknown>} props
 */
function field(title, props) {
  const input = h("input", {
    name: "typed",
    required: "",
    pattern: ".*\\S.*",
    enterkeyhint: "go",
    spellcheck: false,
    ...props,
  });
  return h("label", { class: "field" }, h("span", {}, title), input);
}

function brand() {
  // It is drawn here, since there may be no host left to fetch a picture from.
  return h("div", { class: "brand" }, art("cards"), h("h1", {}, "Parlor"));
}

/** @param {string} request */
export function codeScreen(request) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    useCode(typed(event));
    connect();
  };
  return h(
    "main",
    { key: "code", class: "outside" },
    brand(),
    h(
      "form",
      { onsubmit },
      h("p", { role: "status" }, request),
      field(label("code"), {
        maxlength: 24,
        autocomplete: "off",
        autocapitalize: "characters",
        placeholder: "WORD-1234",
      }),
      h("button", { class: "button primary" }, label("join")),
    ),
  );
}

/** @param {Door} door */
export function doorScreen({ title, about, game, people, play, watch, privacy, reason }) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    const name = typed(event);
    send({ type: "enter", name, watch: !play || event.submitter?.dataset.id === "watch" });
  };
  const names = people.map((person) => person.name).join(", ");
  return h(
    "main",
    { key: "door", class: "outside door", "data-game": game },
    h(
      "div",
      { class: "welcome" },
      h("div", { class: "cloth" }, art(game)),
      h("h1", { dir: "auto" }, title),
      h("p", { class: "note" }, about),
      names && h("div", { class: "faces", role: "img", "aria-label": names }, people.map(face)),
    ),
    h(
      "form",
      { onsubmit },
      reason && h("p", { class: "banner", role: "alert" }, reason),
      field(label("name"), {
        maxlength: LONGEST_NAME,
        autocomplete: "nickname",
        autocapitalize: "words",
        value: memory.name,
      }),
      play && h("button", { class: "button primary", "data-id": "play" }, play),
      h("button", { class: "button plain", "data-id": "watch" }, watch),
      h("p", { class: "note small" }, privacy),
    ),
  );
}

/** @param {Farewell} farewell */
export function farewellScreen({ text, again }) {
  return h(
    "main",
    { key: "farewell", class: "outside" },
    brand(),
    h("p", { role: "alert" }, text),
    again && h("button", { type: "button", class: "button primary", onclick: connect }, again),
  );
}
