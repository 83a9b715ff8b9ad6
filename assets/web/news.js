// What is shown or said once: remarks, moments, and the words for a screen reader.

/** @import { News, Page } from "./types" */
import { h, update } from "./dom.js";

const REMARK_MS = 3500;
const MOMENT_MS = 1300;
/** Bots can outrun the shouts, and one that is late is worse than none. */
const MOST_WAITING = 2;
const MOST_SPOKEN = 8;

/** @type {{ text: string, who?: string | null }[]} */
const moments = [];
let remarkTimer = 0;
let shouts = 0;
/** What was last said of the page itself. */
let situation = "";

/** @param {string} id */
function region(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {News} news */
export function tell(news) {
  switch (news.kind) {
    case "remark":
      region("remark").textContent = news.text;
      clearTimeout(remarkTimer);
      remarkTimer = setTimeout(() => region("remark").replaceChildren(), REMARK_MS);
      break;
    case "moment":
      speak([news.who, news.text].filter(Boolean).join(": "));
      if (moments.length <= MOST_WAITING) moments.push(news);
      if (moments.length === 1) shout();
      break;
    case "told":
      speak(news.text);
      break;
    case "call":
      // A browser complains of a page that buzzes before it has been touched.
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
      break;
  }
}

/**
 * Says what the player can do, when that changes. Others' turns and countdowns would only be chatter.
 * @param {Page | null | undefined} page
 */
export function tellSituation(page) {
  const table = page?.table;
  const isAsked = table && table.kind !== "tron" && (table.isOwnTurn || table.moves.length > 1);
  const now = page?.result?.title ?? page?.headline?.title ?? (isAsked ? table.prompt : "");
  if (now && now !== situation) speak(now);
  situation = now;
}

/** @param {string} text */
function speak(text) {
  const log = region("spoken");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > MOST_SPOKEN) log.firstElementChild?.remove();
}

function shout() {
  const [moment] = moments;
  shouts += 1;
  // A caption that names nobody is a whole sentence, and must not cover the riders.
  const kind = moment?.who ? "shout" : "caption";
  update(region("moment"), [
    moment &&
      h(
        "div",
        { key: shouts, class: kind },
        h("strong", {}, moment.text),
        moment.who && h("span", {}, moment.who),
      ),
  ]);
  if (!moment) return;
  setTimeout(() => {
    moments.shift();
    shout();
  }, MOMENT_MS);
}
