// What this browser keeps: the secret that its seat belongs to, and how to come back to that seat.
//
// Each host's address has a storage of its own. So when another computer takes the room over, all of this is
// carried there in the link's fragment, which the browser sends to nobody.

/** @import { Entry } from "./types" */

/**
 * @typedef {object} Memory
 * @property {string} secret Made at this address.
 * @property {{ code: string, secret: string } | null} carried Made at another, and good for that code alone.
 * @property {string} name
 * @property {string} code
 * @property {string | null} beacon Of the room that has the code.
 * @property {Entry | null} entry How we came into that room, while we are in it.
 */

const KEY = "parlor";

/** @type {Memory} */
export const memory = recall();

export function secret() {
  return memory.carried?.code === memory.code ? memory.carried.secret : memory.secret;
}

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
  const luggage = JSON.stringify({ ...memory, secret: secret(), carried: null });
  return `http://${address}/#${encodeURIComponent(memory.code)}&${encodeURIComponent(luggage)}`;
}

/** Takes in the link that the page was opened with. */
export function readLink() {
  const [code, luggage] = new URLSearchParams(location.hash.slice(1)).keys();
  // Whoever makes a link must not choose our secret. One that was scanned or pasted has no referrer, and one
  // from another site can neither replace a seat's secret nor set one for a code that it does not know.
  const isInside = code === memory.code && memory.entry;
  if (code && luggage && document.referrer && !isInside) {
    const { secret, name, beacon, entry } = read(luggage);
    remember({ carried: { code, secret }, name, code, beacon, entry });
  }
  useCode(code || memory.code);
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
  const asSecret = (/** @type {unknown} */ value) =>
    /^[0-9a-f]{64}$/.test(plain(value)) ? plain(value) : newSecret();
  return {
    secret: asSecret(found?.secret),
    carried: found?.carried
      ? { code: plain(found.carried.code), secret: asSecret(found.carried.secret) }
      : null,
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
