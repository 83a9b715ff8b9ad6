// Drawing Tron's arena. Riders glide from the last tick's start to its end, so nothing is guessed and nothing
// jumps back. Frames are drawn only while they move.

/** @import { Heading, Person, Rider, Spot, TronBoard } from "./types" */
import { label } from "./session.js";

/** @type {Record<Heading, Spot>} */
const STEPS = { n: [0, -1], e: [1, 0], s: [0, 1], w: [-1, 0] };
const COLOURS = { floor: "#090d19", line: "#161f36", wall: "#3a5796", fire: "#ef4444", head: "#fff" };
const BETWEEN_LINES = 4;

/** @type {{ canvas: HTMLCanvasElement, board: TronBoard, seats: Person[], tickedAt: number } | null} */
let shown = null;
let frame = 0;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** Reading the size at each frame would lay the page out again. */
const size = { width: 0, height: 0 };
const sizes = new ResizeObserver(([entry]) => {
  size.width = Math.round((entry?.contentRect.width ?? 0) * devicePixelRatio);
  size.height = Math.round((entry?.contentRect.height ?? 0) * devicePixelRatio);
  requestFrame();
});

/**
 * @param {HTMLCanvasElement} canvas
 * @param {TronBoard} board
 * @param {Person[]} seats
 */
export function show(canvas, board, seats) {
  if (canvas !== shown?.canvas) {
    sizes.disconnect();
    sizes.observe(canvas);
  }
  const tickedAt = shown?.board.tick === board.tick ? shown.tickedAt : performance.now();
  shown = { canvas, board, seats, tickedAt };
  requestFrame();
}

function requestFrame() {
  frame ||= requestAnimationFrame(draw);
}

function draw() {
  frame = 0;
  const context =
    shown?.canvas.isConnected && size.width > 0 && shown.canvas.getContext("2d", { alpha: false });
  if (!shown || !context) return;
  const { canvas, board, seats, tickedAt } = shown;
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  const glides = board.isMoving && !stillness.matches;
  const progress = glides ? (performance.now() - tickedAt) / board.tickMs : 1;
  // It goes on past a tick that is late, and stops when the ticks do.
  if (glides && progress < 3) requestFrame();

  // From here on a unit is a cell.
  const cell = size.width / board.width;
  context.setTransform(cell, 0, 0, size.height / board.height, 0, 0);
  drawFloor(context, board, cell);
  context.translate(0.5, 0.5);
  for (const [seat, rider] of board.riders.entries()) {
    const person = seats[seat];
    if (person) drawRider(context, rider, person, Math.min(progress, 1));
  }
  if (!board.isMoving) drawNames(context, board, seats, cell);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {TronBoard} board
 * @param {number} cell In the screen's pixels.
 */
function drawFloor(context, { width, height, margin, walls }, cell) {
  context.fillStyle = COLOURS.wall;
  if (margin > 0) context.fillRect(0, 0, width, height);
  context.fillStyle = COLOURS.floor;
  context.fillRect(margin, margin, width - 2 * margin, height - 2 * margin);
  context.fillStyle = COLOURS.line;
  for (let x = BETWEEN_LINES; x < width; x += BETWEEN_LINES) context.fillRect(x, 0, 1 / cell, height);
  for (let y = BETWEEN_LINES; y < height; y += BETWEEN_LINES) context.fillRect(0, y, width, 1 / cell);
  context.fillStyle = COLOURS.wall;
  // As one shape, or seams would show between them.
  context.beginPath();
  for (const [[left, top], [right, bottom]] of walls)
    context.rect(left, top, right - left + 1, bottom - top + 1);
  context.fill();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Rider} rider
 * @param {Person} person
 * @param {number} progress
 */
function drawRider(
  context,
  { corners, head, heading, stride, isRiding, turns },
  { colour, isYou },
  progress,
) {
  const behind = isRiding ? stride * (1 - progress) : 0;
  const x = head[0] - STEPS[heading][0] * behind;
  const y = head[1] - STEPS[heading][1] * behind;
  Object.assign(context, { strokeStyle: colour, lineCap: "round", lineJoin: "round" });
  context.beginPath();
  for (const corner of corners) context.lineTo(...corner);
  context.lineTo(x, y);
  if (isRiding) stroke(context, 1.7, 0.18);
  stroke(context, 0.7, isRiding ? 1 : 0.75);

  if (isRiding) {
    // One's own turn shows at once, as a line along the way to be taken.
    const [right, down] = STEPS[turns[0] ?? heading];
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(x + right * 2.5, y + down * 2.5);
    stroke(context, 0.25, isYou ? 0.9 : 0.3);
  }
  if (corners.length === 0) return;
  context.fillStyle = isRiding ? COLOURS.head : COLOURS.fire;
  context.beginPath();
  context.arc(x, y, isRiding ? 0.55 : 0.8, 0, 2 * Math.PI);
  context.fill();
  if (isYou) {
    context.strokeStyle = COLOURS.head;
    context.beginPath();
    context.arc(x, y, 1.4, 0, 2 * Math.PI);
    stroke(context, 0.2, 1);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} width
 * @param {number} strength
 */
function stroke(context, width, strength) {
  context.lineWidth = width;
  context.globalAlpha = strength;
  context.stroke();
  context.globalAlpha = 1;
}

/**
 * While the riders stand, so that each player can find their own.
 * @param {CanvasRenderingContext2D} context
 * @param {TronBoard} board
 * @param {Person[]} seats
 * @param {number} cell
 */
function drawNames(context, { riders, height }, seats, cell) {
  const lettering = 13 * devicePixelRatio;
  context.resetTransform();
  Object.assign(context, {
    font: `bold ${lettering}px system-ui, sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const [seat, { head, isRiding }] of riders.entries()) {
    const person = seats[seat];
    if (!person || !isRiding) continue;
    const name = person.isYou ? label("you") : person.name;
    const half = context.measureText(name).width / 2 + 2;
    const x = Math.max(half, Math.min(size.width - half, (head[0] + 0.5) * cell));
    const y = (head[1] + 0.5) * cell + (head[1] < height / 2 ? 1 : -1) * (2 * cell + lettering / 2);
    context.fillStyle = person.isYou ? COLOURS.head : person.colour;
    Object.assign(context, { strokeStyle: COLOURS.floor, lineWidth: lettering / 3 });
    context.strokeText(name, x, y);
    context.fillText(name, x, y);
  }
}
