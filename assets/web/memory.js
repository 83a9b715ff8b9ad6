// What this browser keeps: the secret that its seat belongs to, and how to come back to that seat.
//
// Each host's address has a storage of its own. So when another computer takes the room over, all of this is
// carried there in the link's fragment, which the browser sends to nobody.

/** @import { Entry } from "./types" */

/**
 * `beacon` and `entry` belong to the room that has `code`.
 * @typedef {{ secret: string, name: string, code: string, beacon: string | null, entry: Entry | null }} Memory
 */

const KEY = "parlor";

/** @type {Memory} */
export const memory = recall();

/** @param {Partial<Memory>} news */
export function remember(news) {
  const before = JSON.stringify(memory);
  const after = JSON.stringify(Object.assign(memory, news));
  if (after !== before) store(after);
}

/** @param {string} code */
export function useCode(code) {
  if (code !== memory.code) remember({ code, beacon: null, entry: null });
  // The link stays fit to reload and to pass on, and shows no secret.
  history.replaceState(null, "", `#${encodeURIComponent(code)}`);
}

/** @param {string} address */
export function linkAt(address) {
  return `http://${address}/#${encodeURIComponent(memory.code)}&${encodeURIComponent(JSON.stringify(memory))}`;
}

/** Takes in the link that the page was opened with. */
export function readLink() {
  const [code, carried] = new URLSearchParams(location.hash.slice(1)).keys();
  // A link that was scanned or pasted has no referrer. Whoever made it must not choose our secret.
  if (carried && document.referrer) remember(read(carried));
  useCode(code ?? memory.code);
}

function recall() {
  let stored = null;
  try {
    stored = localStorage.getItem(KEY);
  } catch {
    // The browser blocks storage. The seat then lasts until the page is reloaded.
  }
  const recalled = read(stored ?? "");
  store(JSON.stringify(recalled));
  return recalled;
}

/** @param {string} text */
function store(text) {
  try {
    localStorage.setItem(KEY, text);
  } catch {
    // As above.
  }
}

/**
 * Whatever is missing or damaged starts anew.
 * @param {string} text
 * @returns {Memory}
 */
function read(text) {
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    found = null;
  }
  const plain = (/** @type {unknown} */ value) => (typeof value === "string" ? value.slice(0, 64) : "");
  return {
    secret: /^[0-9a-f]{64}$/.test(plain(found?.secret)) ? plain(found.secret) : newSecret(),
    name: plain(found?.name),
    code: plain(found?.code),
    beacon: plain(found?.beacon) || null,
    entry: found?.entry ? { name: plain(found.entry.name), watch: found.entry.watch === true } : null,
  };
}

function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
