// A finger or a mouse that slides from one named button to another: cards in a hand, or cells of a grid.

/** In CSS pixels. A finger that moves no further is still tapping. */
const TREMOR = 10;

/** One at a time. @type {{ from: string, to: string, hasMoved: boolean } | null} */
let drag = null;
let pressedAt = { x: 0, y: 0 };

/** @param {PointerEvent} event */
function nameUnder({ clientX, clientY, currentTarget }) {
  // A touch goes on reporting the element that it began on.
  const under = document.elementFromPoint(clientX, clientY)?.closest("[data-name]");
  const isOurs = under && /** @type {Element} */ (currentTarget).contains(under);
  return isOurs ? under.getAttribute("data-name") : null;
}

/**
 * The handlers for an element around such buttons. A press that stays on its button is a tap, and so is a
 * click from a keyboard or a screen reader.
 * @param {object} on
 * @param {(name: string) => void} on.tap
 * @param {(from: string, to: string, isFirst: boolean) => void} [on.slide]
 * @param {() => void} [on.drop]
 */
export function sliding({ tap, slide, drop }) {
  const end = () => {
    if (drag?.hasMoved) drop?.();
    // The click that may follow must still see that this was no tap.
    const ended = drag;
    setTimeout(() => {
      if (drag === ended) drag = null;
    });
  };
  return {
    onpointerdown: (/** @type {PointerEvent} */ event) => {
      const name = nameUnder(event);
      pressedAt = { x: event.clientX, y: event.clientY };
      drag = name ? { from: name, to: name, hasMoved: false } : null;
    },
    onpointermove: (/** @type {PointerEvent} */ event) => {
      const name = slide && drag && event.buttons !== 0 && nameUnder(event);
      if (!drag || !name || name === drag.to) return;
      slide(drag.from, name, !drag.hasMoved);
      drag = { from: drag.from, to: name, hasMoved: true };
    },
    // A browser takes a quick slide for a fling, and would spend the next tap on stopping it.
    ontouchmove: (/** @type {TouchEvent} */ event) => {
      const [finger] = event.changedTouches;
      const way = finger ? Math.hypot(finger.clientX - pressedAt.x, finger.clientY - pressedAt.y) : 0;
      if (way > TREMOR && event.cancelable) event.preventDefault();
    },
    onpointerup: end,
    onpointercancel: end,
    onclick: (/** @type {MouseEvent} */ event) => {
      const name = /** @type {Element} */ (event.target).closest("[data-name]")?.getAttribute("data-name");
      if (name && !drag?.hasMoved) tap(name);
    },
  };
}
