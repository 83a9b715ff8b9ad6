// Tron's controls: a pad, a swipe anywhere over the arena or the pad, and the keys of a desktop's browser.

/** @import { Heading, Person, TronBoard } from "./types" */
import { show } from "./arena.js";
import { connection } from "./connection.js";
import { classes, h } from "./dom.js";
import { icon } from "./parts.js";
import { label, session, touch } from "./session.js";

/** In CSS pixels. A finger that goes on sliding turns again after as many more. */
const SWIPE = 18;
const CHEVRON = "M5 15l7-7 7 7";

/** @type {Heading[]} */
const HEADINGS = ["n", "w", "e", "s"];
/** @type {Record<string, Heading>} */
const KEYS = {
  ArrowUp: "n",
  ArrowLeft: "w",
  ArrowRight: "e",
  ArrowDown: "s",
  KeyW: "n",
  KeyA: "w",
  KeyD: "e",
  KeyS: "s",
};

/** Where the swipe under way last turned, and which way. @type {{ x: number, y: number, heading: Heading | null } | null} */
let swipe = null;

addEventListener("keydown", (event) => {
  const heading = KEYS[event.code];
  if (!heading || event.repeat || session.panel || connection.state.page?.table?.kind !== "tron") return;
  event.preventDefault();
  touch("steer", heading);
});

const swiping = {
  onpointerdown: (/** @type {PointerEvent} */ { clientX, clientY, target }) => {
    // A thumb that rolls on a button must not turn a second time.
    swipe = /** @type {Element} */ (target).closest("button")
      ? null
      : { x: clientX, y: clientY, heading: null };
  },
  onpointermove: (/** @type {PointerEvent} */ { clientX, clientY, buttons }) => {
    if (!swipe || buttons === 0) return;
    const [right, down] = [clientX - swipe.x, clientY - swipe.y];
    if (Math.hypot(right, down) < SWIPE) return;
    const across = right > 0 ? "e" : "w";
    const along = down > 0 ? "s" : "n";
    const heading = Math.abs(right) > Math.abs(down) ? across : along;
    if (heading !== swipe.heading) touch("steer", heading);
    swipe = { x: clientX, y: clientY, heading };
  },
  // Or the next tap, on Pause or Boost, would be spent on stopping a fling.
  ontouchmove: (/** @type {TouchEvent} */ event) => {
    if (swipe && event.cancelable) event.preventDefault();
  },
};

/** @param {Heading | undefined} facing */
function pad(facing) {
  const key = (/** @type {Heading} */ heading) =>
    h(
      "button",
      {
        type: "button",
        class: classes("key", heading, heading === facing && "facing"),
        "aria-label": label(heading),
        // A click comes only as the finger lifts, which is a tick or two too late. Without a pointer, it is all there is.
        onpointerdown: () => touch("steer", heading),
        onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && touch("steer", heading),
      },
      icon(CHEVRON),
    );
  return HEADINGS.map(key);
}

/**
 * @param {TronBoard} board
 * @param {Person[]} seats
 */
export function arena(board, seats) {
  const own = seats.findIndex((seat) => seat.isYou);
  const rider = board.riders[own];
  const after = (/** @type {HTMLCanvasElement} */ canvas) => show(canvas, board, seats);
  const style = { "--shape": board.width / board.height, "--colour": seats[own]?.colour ?? "" };
  const floor = h(
    "div",
    { class: "floor", style, ...swiping },
    h("canvas", { role: "img", "aria-label": label("arena"), after }),
    board.countdown
      ? h("strong", { key: board.countdown, class: "countdown" }, String(board.countdown))
      : null,
  );
  const facing = board.maySteer ? (rider?.turns.at(-1) ?? rider?.heading) : undefined;
  return {
    main: floor,
    near:
      rider && h("div", { class: classes("pad", !board.maySteer && "off"), style, ...swiping }, pad(facing)),
  };
}
