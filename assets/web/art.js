// A picture for each game.

/** @import { Face } from "./types" */
import { card } from "./cards.js";
import { h } from "./dom.js";

/**
 * @param {string} name
 * @param {string} outline
 */
function path(name, outline) {
  return h("path", { class: name, d: outline });
}

/**
 * @param {string} name
 * @param {number[][]} centres
 * @param {number} r
 */
function discs(name, centres, r) {
  return centres.map(([cx, cy]) => h("circle", { class: name, cx, cy, r }));
}

/**
 * @param {string[]} ranks
 * @param {Face["suit"]} suit
 */
function fan(ranks, suit) {
  return h(
    "div",
    { class: "spread" },
    ranks.map((rank) => card({ name: rank, rank, suit, says: rank })),
  );
}

/** @param {string} game */
function picture(game) {
  const box = { viewBox: "0 0 150 100" };
  const lattice = path(
    "lattice",
    "M5 10h140M5 30h140M5 50h140M5 70h140M5 90h140M15 2v96M35 2v96M55 2v96M75 2v96M95 2v96M115 2v96M135 2v96",
  );
  switch (game) {
    case "gomoku":
      return h(
        "svg",
        box,
        lattice,
        discs(
          "black",
          [
            [35, 70],
            [55, 50],
            [75, 50],
            [75, 30],
            [95, 10],
          ],
          9,
        ),
        discs(
          "white",
          [
            [55, 70],
            [95, 50],
            [55, 30],
            [95, 30],
          ],
          9,
        ),
      );
    case "battleship":
      return h(
        "svg",
        box,
        lattice,
        path("ship", "M25 40h60M125 40v40"),
        discs(
          "fire",
          [
            [45, 40],
            [65, 40],
          ],
          5,
        ),
        discs(
          "white",
          [
            [65, 80],
            [105, 20],
            [25, 80],
          ],
          3,
        ),
      );
    case "tron":
      return h(
        "svg",
        box,
        path("green", "M15 88V20h60v36"),
        path("blue", "M135 12v66H58"),
        discs(
          "white",
          [
            [75, 56],
            [58, 78],
          ],
          4,
        ),
      );
    case "pao-de-kuai":
      return fan(["Q", "K", "A"], "hearts");
    default:
      return fan(["9", "10", "J"], "spades");
  }
}

/** @param {string} game */
export function art(game) {
  return h("div", { class: "art", "aria-hidden": true }, picture(game));
}
