// The phones' page. It holds no rule and no translation: it draws what the gateway describes, and says what was
// pressed. docs/phones.md describes the whole.

/** @import { News, State } from "./types" */
import { connection, send, start } from "./connection.js";
import { classes, h, update } from "./dom.js";
import { readLink } from "./memory.js";
import { tell, tellSituation } from "./news.js";
import { codeScreen, doorScreen, farewellScreen } from "./outside.js";
import { panelSheet, questionSheet } from "./panels.js";
import { roomScreen } from "./room.js";
import { label, look, session } from "./session.js";

/** A takeover or a relaunch is over by then. */
const LONG_LOST_MS = 20_000;

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
/** The count of sockets when the gateway was last told which panel is open. */
let toldSocket = 0;

/** @param {State} state */
function screen(state) {
  if (state.page) return roomScreen(state.page, state);
  if (state.farewell) return farewellScreen(state.farewell);
  if (state.codeRequest) return codeScreen(state.codeRequest);
  return state.door && doorScreen(state.door);
}

/** @param {State} state */
function sheet({ page, unread }) {
  if (page?.question) return questionSheet(page.question);
  return page && session.panel && panelSheet(session.panel, page, typeof unread === "number");
}

function draw() {
  const { state, lostAt } = connection;
  const title = state.page?.title ?? state.door?.title;
  const heading = title ? `${title} – Parlor` : "Parlor";
  if (document.title !== heading) document.title = heading;
  if (state.language && document.documentElement.lang !== state.language)
    document.documentElement.lang = state.language;
  const trouble = lostAt !== null && label(Date.now() - lostAt > LONG_LOST_MS ? "lost" : "reconnecting");
  update(app, [
    screen(state),
    // A sheet would cover the news that the host is lost, and could not be answered.
    lostAt === null && sheet(state),
    h(
      "div",
      { class: classes("trouble", lostAt !== null && "on"), role: "alert" },
      trouble && h("p", {}, trouble),
    ),
  ]);
}

/** @param {News[]} news */
function follow(news) {
  const { state, sockets } = connection;
  if (toldSocket !== sockets && session.panel) send({ type: "look", panel: session.panel });
  toldSocket = sockets;
  // A ride does not wait for its rider to finish reading, and a hall has no chat.
  const mustRide = state.page?.table?.kind === "tron" && news.some(({ kind }) => kind === "call");
  const isGone = typeof state.unread !== "number" && session.panel !== "menu" && session.panel !== "rules";
  if (mustRide || isGone || !state.page || state.farewell) look(null);
  draw();
  for (const one of news) tell(one);
  tellSituation(state.page);
}

session.redraw = draw;
readLink();
// A new code that is scanned may open in this same tab.
addEventListener("hashchange", () => location.reload());
start(follow);
