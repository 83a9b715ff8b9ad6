// What the player does, as the gateway is told it, and the one thing that the page decides: which panel is open.

/** @import { Label, Panel } from "./types" */
import { connection, send } from "./connection.js";

export const session = {
  /** @type {Panel | null} */
  panel: null,
  /** The panel's body when it was opened, which is still that of the one before. @type {unknown} */
  staleBody: null,
  redraw: () => {},
};

/** @param {Label} name */
export function label(name) {
  return connection.state.labels?.[name] ?? "";
}

/** @param {string} id */
export function press(id) {
  send({ type: "press", id, position: connection.state.page?.table?.position });
}

/** @param {string[]} words */
export function touch(...words) {
  const position = connection.state.page?.table?.position;
  if (position) send({ type: "touch", words: words.join(" "), position });
}

/** @param {Panel | null} panel */
export function look(panel) {
  if (panel === session.panel) return;
  session.panel = panel;
  session.staleBody = connection.state.page?.panel;
  send({ type: "look", panel });
  session.redraw();
}
