// A board of square cells. Each is a button with its name and what is on it, and the arrow keys move among them.

/** @import { Grid } from "./types" */
import { classes, h } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Grid} content
 * @param {import("./dom.js").Props} handlers
 * @param {import("./dom.js").Child} [beneath] Drawn between the board and its cells.
 */
export function grid({ title, columns, rows, cells }, handlers, beneath) {
  const middle = `${columns[columns.length >> 1]}${rows[rows.length >> 1]}`;
  const cell = (/** @type {string} */ name) => {
    const { marks = [], says = [], text } = cells[name] ?? {};
    // Tab stops once at the board, and not at each of its cells.
    const props = {
      type: "button",
      class: classes("cell", ...marks),
      "data-name": name,
      tabindex: name === middle ? 0 : -1,
    };
    return h("button", { ...props, "aria-label": [name, ...says].join(", "), "data-text": text });
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const all = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
    const at = all.findIndex((button) => button === event.target);
    const column = (at % columns.length) + step[0];
    if (column >= 0 && column < columns.length) all[at + step[0] + step[1] * columns.length]?.focus();
  };
  const labels = (/** @type {string} */ side, /** @type {string[]} */ names) =>
    h(
      "div",
      { class: side, "aria-hidden": true },
      names.map((name) => h("span", { "data-text": name })),
    );
  return h(
    "div",
    { class: "grid", style: { "--size": columns.length } },
    labels("columns", columns),
    labels("rows", rows),
    h("div", { class: "beneath", "aria-hidden": true }, beneath),
    h(
      "div",
      { class: "cells", role: "group", "aria-label": title, onkeydown, ...handlers },
      rows.flatMap((row) => columns.map((column) => cell(column + row))),
    ),
  );
}
