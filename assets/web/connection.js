// The socket to the host, and the search for a host whenever it is lost.

/** @import { Input, News, State } from "./types" */
import { linkAt, memory, remember, secret } from "./memory.js";

/** The gateway says something every second. */
const SILENCE_MS = 3500;
const BETWEEN_TRIES_MS = 600;
/** A computer that is off does not answer at all. */
const PROBE_MS = 2500;
const LAST_CALL_MS = 1200;

/** @type {WebSocket | null} */
let socket = null;
let heardAt = 0;
/** Whether the gateway has said that this page is not to come back by itself. */
let isDismissed = false;
/** The addresses that are being asked for the beacon. @type {Set<string>} */
const searching = new Set();
/** @type {(news: News[]) => void} */
let onChange = () => {};

export const connection = {
  /** The last that any host has sent. @type {State} */
  state: {},
  /** When the host was lost, while it is. @type {number | null} */
  lostAt: null,
  /** Counts the sockets that have brought a state. */
  sockets: 0,
};

/** @param {(news: News[]) => void} listener */
export function start(listener) {
  onChange = listener;
  connect();
  setInterval(watch, BETWEEN_TRIES_MS);
  // Timers stand still while a phone is locked, and its player should not wait for the next one.
  document.addEventListener("visibilitychange", watch);
  addEventListener("online", watch);
  // Or the page would keep the seat's socket open from the browser's back-and-forward cache.
  addEventListener("pagehide", hangUp);
}

/** @param {Input} input */
export function send(input) {
  if (socket?.readyState === WebSocket.OPEN && connection.lostAt === null) socket.send(JSON.stringify(input));
}

export function connect() {
  hangUp();
  isDismissed = false;
  heardAt = Date.now();
  const opened = new WebSocket(`ws://${location.host}/socket`);
  /** @type {State | null} */
  let state = null;
  opened.onopen = () => {
    const { code, beacon, entry } = memory;
    opened.send(
      JSON.stringify({ code, beacon, secret: secret(), entry, languages: navigator.languages.slice(0, 16) }),
    );
  };
  opened.onmessage = ({ data }) => {
    heardAt = Date.now();
    const { patch, news } = JSON.parse(data);
    if (!patch && !news) return;
    if (!state) connection.sockets += 1;
    state = /** @type {State} */ (merged(state, patch ?? {}));
    take(state, news);
  };
  opened.onclose = lose;
  socket = opened;
}

/**
 * @param {State} state
 * @param {News[]} news
 */
function take(state, news) {
  isDismissed = Boolean((state.farewell && !state.trail) || state.codeRequest);
  if (state.trail) remember({ beacon: state.trail.beacon });
  if (state.entry) remember({ entry: state.entry, name: state.entry.name });
  if (state.door) remember({ entry: null });
  // Between being let in and being welcomed there is nothing to show, so what is on show stays.
  if (!(state.door || state.page || state.farewell || state.codeRequest)) return;
  connection.state = state;
  connection.lostAt = null;
  onChange(news);
}

/**
 * Applies a JSON merge patch. It copies what it changes, so that what has not changed is the same object.
 * @param {unknown} before
 * @param {unknown} patch
 * @returns {unknown}
 */
function merged(before, patch) {
  if (!isRecord(patch)) return patch;
  const after = isRecord(before) ? { ...before } : {};
  for (const [key, change] of Object.entries(patch)) {
    if (change === null) delete after[key];
    else after[key] = merged(after[key], change);
  }
  return after;
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function hangUp() {
  if (!socket) return;
  socket.onopen = null;
  socket.onmessage = null;
  socket.onclose = null;
  socket.close();
  socket = null;
}

function lose() {
  hangUp();
  // A farewell says more than that the host is lost.
  if (isDismissed || connection.state.farewell) return;
  connection.lostAt ??= Date.now();
  onChange([]);
}

function watch() {
  if (isDismissed || (socket && Date.now() - heardAt < SILENCE_MS)) return;
  lose();
  const { trail } = connection.state;
  if (!trail) return connect();
  // Our own address is asked like the others. A browser makes a page wait longer after each socket that fails.
  for (const address of [location.host, ...trail.addresses]) search(address, trail.beacon);
}

/**
 * Goes to this address if our room is served there.
 * @param {string} address
 * @param {string} beacon
 */
async function search(address, beacon) {
  if (searching.has(address)) return;
  searching.add(address);
  const isThere = await servesRoom(address, beacon, PROBE_MS);
  // Another computer gets our secret, so its word counts only while our own host is silent.
  const isHome =
    isThere && (address === location.host || (await servesRoom(location.host, beacon, LAST_CALL_MS)));
  searching.delete(address);
  if (!isThere || socket || isDismissed) return;
  if (isHome) return connect();
  isDismissed = true;
  location.replace(linkAt(address));
}

/**
 * @param {string} address
 * @param {string} beacon
 * @param {number} patienceMs
 * @returns {Promise<boolean>}
 */
function servesRoom(address, beacon, patienceMs) {
  const image = new Image();
  return new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = `http://${address}/beacon/${beacon}?${Date.now()}`;
    setTimeout(() => {
      // That gives the request up, if it is still under way.
      image.removeAttribute("src");
      resolve(false);
    }, patienceMs);
  });
}
