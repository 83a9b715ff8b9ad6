// What every screen is made of: buttons, people and sections.

/** @import { Choice, Line, Person, Section } from "./types" */
import { classes, h } from "./dom.js";
import { press } from "./session.js";

const CONFETTI = 28;

/**
 * One that is off can still be focused, so that a screen reader does not lose its place.
 * @param {Choice} choice
 * @param {() => void} [then]
 */
export function button({ id, label, look, isEnabled }, then) {
  const onclick = () => {
    if (!isEnabled) return;
    press(id);
    then?.();
  };
  const state = { "aria-disabled": isEnabled ? null : true, "aria-pressed": look === "chosen" ? true : null };
  return h(
    "button",
    { key: id, type: "button", class: `button ${look}`, "data-id": id, ...state, onclick },
    label,
  );
}

/**
 * @param {string} name
 * @param {Choice[]} choices
 * @param {() => void} [then]
 */
export function buttons(name, choices, then) {
  return h(
    "div",
    { class: `buttons ${name}` },
    choices.map((choice) => button(choice, then)),
  );
}

/**
 * A line drawing in a box of 24 by 24.
 * @param {string} outline
 */
export function icon(outline) {
  return h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: outline }));
}

/** @param {Person} person */
export function face({ initial, colour, isBot, isAway }) {
  const props = { class: classes("face", isBot && "bot", isAway && "away"), style: { "--colour": colour } };
  return h("span", { ...props, "aria-hidden": true, "data-initial": initial });
}

/** @param {Person} person */
export function bubble({ said }) {
  // The chat is read out already.
  return said && h("span", { key: said, class: "bubble", dir: "auto", "aria-hidden": true }, said);
}

/** @param {Person[]} people */
export function list(people) {
  const hasPlaces = people.some((person) => person.place);
  const row = (/** @type {Person} */ person) =>
    h(
      "li",
      { class: classes("person", person.isYou && "you", person.isLit && "lit") },
      hasPlaces && h("span", { class: "rank" }, String(person.place ?? "")),
      face(person),
      h(
        "span",
        { class: "who" },
        h("bdi", { class: "name" }, person.name),
        h("span", { class: "note" }, person.note),
      ),
      bubble(person),
      person.score && h("span", { class: "score" }, person.score),
    );
  return people.length > 0 && h("ul", { class: "people" }, people.map(row));
}

/** @param {Line} line */
function line({ label, colour, text }) {
  return h(
    "p",
    { class: classes("line", label && (colour ? "said" : "setting")), style: { "--colour": colour ?? "" } },
    label && h("bdi", { class: "label" }, label),
    label && " ",
    h("bdi", {}, text),
  );
}

/**
 * @param {Section} content
 * @param {() => void} [then] Follows a press of one of its buttons.
 */
export function section({ title, people, lines, choices }, then) {
  return h(
    "div",
    { class: "section" },
    title && h("h3", {}, title),
    list(people),
    lines.map(line),
    choices.length > 0 && buttons("", choices, then),
  );
}

export function confetti() {
  const piece = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("i", { style: { "--n": index } });
  return h("div", { class: "confetti", "aria-hidden": true }, Array.from({ length: CONFETTI }, piece));
}
