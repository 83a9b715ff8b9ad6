// The card table: the plays on the felt, and the hand.

/** @import { CardsBoard, Face } from "./types" */
import { classes, h } from "./dom.js";
import { sliding } from "./drag.js";
import { label, touch } from "./session.js";

/** Outlines in a box of 100 by 100. A font's suits would turn into emoji on many phones. */
const SUITS = {
  spades:
    "M50 4C36 26 8 40 8 60c0 20 26 26 38 10 0 12-4 20-12 26h32c-8-6-12-14-12-26 12 16 38 10 38-10C92 40 64 26 50 4z",
  clubs:
    "M50 4a21 21 0 0 0-15 36 21 21 0 1 0 11 31c0 11-4 19-12 25h32c-8-6-12-14-12-25a21 21 0 1 0 11-31A21 21 0 0 0 50 4z",
  diamonds: "M50 2 88 50 50 98 12 50z",
  hearts: "M50 94C36 72 6 56 6 32 6 6 42 0 50 28 58 0 94 6 94 32c0 24-30 40-44 62z",
};
const CROWN = "M14 80 6 28l26 22 18-36 18 36 26-22-8 52zM14 86h72v10H14z";
const COURT = new Set(["J", "Q", "K"]);

const handlers = sliding({
  tap: (name) => touch("card", name),
  slide: (from, to) => touch("sweep", from, to),
});

/**
 * @param {string} name
 * @param {string} outline
 */
function shape(name, outline) {
  return h("svg", { class: name, viewBox: "0 0 100 100" }, h("path", { d: outline }));
}

/** @param {Face} face */
export function card({ name, rank, suit, says }) {
  return h(
    "span",
    { key: name, class: `card ${suit}`, role: "img", "aria-label": says, "data-rank": rank },
    shape("index", SUITS[suit]),
    COURT.has(rank) ? shape("pip court", CROWN) : shape("pip", SUITS[suit]),
  );
}

/** @param {CardsBoard["plays"][number]} play */
function play({ caption, cards, isDim }) {
  const key = cards.map(({ name }) => name).join();
  return h(
    "li",
    { key, class: classes("play", isDim && "dim"), style: { "--count": cards.length } },
    h("span", { class: "caption" }, caption),
    h("span", { class: "spread" }, cards.map(card)),
  );
}

/** @param {CardsBoard} described */
function hand({ hand: cards, isDealing }) {
  const hasGroups = cards.filter(({ startsGroup }) => startsGroup).length > 1;
  const held = cards.map(({ isChosen, isDim, startsGroup, ...face }, index) => {
    const name = classes("held", isDim && "dim", startsGroup && "starts");
    const props = {
      key: face.name,
      type: "button",
      class: name,
      "data-name": face.name,
      style: { "--n": index },
    };
    return h("button", { ...props, "aria-pressed": isChosen }, card(face));
  });
  const name = classes("hand", hasGroups && "grouped", isDealing && "dealing");
  const style = {
    "--in-two": Math.max(7, Math.ceil(cards.length / 2)),
    "--in-one": Math.max(13, cards.length),
  };
  return (
    cards.length > 0 &&
    h("div", { class: name, role: "group", "aria-label": label("hand"), style, ...handlers }, held)
  );
}

/** @param {CardsBoard} described */
export function felt(described) {
  const { plays, unseen } = described;
  const counter =
    unseen &&
    h(
      "dl",
      { class: "counter", "aria-label": label("unseen") },
      unseen.map(({ rank, count }) =>
        h("div", { class: count ? null : "none" }, h("dt", {}, rank), h("dd", {}, String(count))),
      ),
    );
  const laid = h(
    "ul",
    { class: classes("plays", plays.length > 2 && "many"), "aria-label": label("played"), tabindex: 0 },
    plays.map(play),
  );
  return { main: [counter, laid], near: hand(described) };
}
