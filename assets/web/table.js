// What every table has: the seats, the prompt, the buttons and the result. Each game draws the rest.

/** @import { Outcome, Page, Person, Table } from "./types" */
import { seas } from "./battleship.js";
import { felt } from "./cards.js";
import { classes, h } from "./dom.js";
import { board } from "./gomoku.js";
import { bubble, buttons, confetti, face, list } from "./parts.js";
import { label } from "./session.js";
import { arena } from "./tron.js";

/**
 * The board, and what lies under the thumb.
 * @param {Table} table
 */
function ofGame(table) {
  switch (table.kind) {
    case "cards":
      return felt(table.board);
    case "gomoku":
      return board(table.board);
    case "battleship":
      return seas(table.board);
    case "tron":
      return arena(table.board, table.seats);
  }
}

/**
 * @param {Page} page
 * @param {Table} table
 */
export function tableParts({ result, status, choices }, table) {
  const { main, near } = ofGame(table);
  const prompt = result ? status : [table.prompt, status].filter(Boolean).join(" · ");
  const timer = table.seats.find((seat) => seat.isYou && seat.isLit)?.timer;
  const stones = table.kind === "gomoku" ? table.board.colours : [];
  return [
    h(
      "ul",
      {
        key: "seats",
        class: classes("seats", table.seats.length > 4 && "many"),
        "aria-label": label("players"),
      },
      table.seats.map((person, index) => seat(person, stones[index])),
    ),
    h("div", { key: `board ${table.kind}`, class: "board" }, main),
    h(
      "p",
      {
        key: "prompt",
        class: classes("prompt", table.isOwnTurn && "own", timer?.isLow && "low"),
        style: { "--share": timer?.share ?? 0 },
      },
      prompt,
    ),
    h("div", { key: "near", class: "near" }, result ? outcome(result) : near),
    buttons("tools", result ? [] : table.tools),
    buttons("moves", [...table.moves, ...choices]),
    result?.isWon && confetti(),
  ];
}

/**
 * @param {Person} person
 * @param {string | null | undefined} stone
 */
function seat(person, stone) {
  const { name, note, score, timer, isYou, isLit, colour } = person;
  const style = { "--colour": colour, "--share": timer?.share ?? 1 };
  return h(
    "li",
    {
      class: classes("seat", isYou && "you", isLit && "lit", timer?.isLow && "low"),
      style,
      "aria-current": isLit || null,
    },
    h("span", { class: "ring" }, face(person), stone && h("i", { class: `stone ${stone}` })),
    h(
      "span",
      { class: "who" },
      h("span", { class: "plate" }, h("bdi", { class: "name" }, name), score && h("b", {}, score)),
      h("span", { class: "note" }, note),
    ),
    timer && h("span", { class: classes("timer", typeof timer.share !== "number" && "clock") }, timer.text),
    bubble(person),
  );
}

/** @param {Outcome} result */
function outcome({ title, isWon, how, people }) {
  return h(
    "div",
    {
      key: "result",
      class: classes("result", isWon && "won"),
      tabindex: 0,
      role: "region",
      "aria-label": title,
    },
    h("h2", {}, title),
    how && h("p", { class: "note" }, how),
    list(people),
  );
}
