// The server renders everything. This asks it whether the store has changed, and swaps in what has.
const EVERY = 2000; // Milliseconds.
const WHILE_BUSY = 300;
const OFFLINE = "The server does not answer.";

export const byId = (id) => document.getElementById(id);
export const root = document.body.dataset.root;
export const say = (text) => (byId("message").textContent = text);

const rendered = new WeakMap(); // Each element's HTML, as the server sent it.
let turn = Promise.resolve();

// One request after the other, so that a quick typist's changes arrive in order.
export function inTurn(work) {
  turn = turn.then(work).catch((error) => say(explain(error)));
  return turn;
}

export function explain(error) {
  if (error.response?.status === 403) return "Open the new address that ocr-assets review printed.";
  return error instanceof TypeError ? OFFLINE : error.message;
}

export async function ask(url, options) {
  const response = await fetch(url, options);
  if (!response.ok && response.type !== "opaqueredirect") throw Object.assign(new Error(await response.text()), { response });
  return response.text();
}

export async function load(url, options) {
  try {
    return new DOMParser().parseFromString(await ask(url, options), "text/html");
  } catch (error) {
    if (error.response?.status === 404) showGone();
    throw error;
  }
}

export const refresh = async () => swap(await load(location));

export function swap(page) {
  const focused = document.activeElement;
  renew(document.body, page.body);
  history.replaceState(history.state, "", document.body.dataset.address);
  if (focused.id && !focused.isConnected) byId(focused.id)?.focus({ preventScroll: true });
  document.dispatchEvent(new Event("swapped"));
}

// The next swap replaces it, even if the server sends the same again.
export function release(element) {
  element.classList.remove("edited");
  rendered.delete(element);
}

// Returns the element that stands on the page afterwards. What the user is editing stays.
function renew(old, fresh) {
  if (old?.matches(".edited") || rendered.get(old) === fresh.outerHTML) return old;
  if (!old?.matches("[data-live]")) {
    old?.replaceWith(fresh);
    return note(fresh);
  }
  rendered.delete(old);
  Object.assign(old.dataset, fresh.dataset);
  const known = new Map([...old.children].map((child) => [child.id, child]));
  const children = [...fresh.children].map((child) => renew(known.get(child.id), child));
  const kept = new Set(children);
  for (const child of [...old.children]) if (!kept.has(child)) child.remove();
  let next = old.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else old.insertBefore(child, next);
  }
  return old;
}

function note(element) {
  if (element.matches("[data-live]")) [...element.children].forEach(note);
  else rendered.set(element, element.outerHTML);
  return element;
}

function showGone() {
  const link = Object.assign(document.createElement("a"), { href: `${root}/`, text: "Back to the list" });
  const notice = Object.assign(document.createElement("p"), { className: "empty" });
  link.className = "link";
  notice.append("This document is no longer in the store. ", link);
  document.body.replaceChildren(notice, byId("message"));
  document.title = "ocr-assets";
}

let timer;
async function follow() {
  clearTimeout(timer);
  if (!byId("top")) return;
  try {
    const revision = document.hidden ? null : await ask(`${root}/revision`);
    if (revision && byId("message").textContent === OFFLINE) say("");
    if (revision && revision !== document.body.dataset.revision) await inTurn(refresh);
  } catch (error) {
    say(explain(error));
  }
  followSoon();
}

function followSoon() {
  clearTimeout(timer);
  timer = setTimeout(follow, document.querySelector("[data-busy]") ? WHILE_BUSY : EVERY);
}

// The second click of a double click would land on whatever has taken the button's place.
document.addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !event.target.closest("button")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
document.addEventListener("swapped", followSoon);
document.addEventListener("visibilitychange", follow);
history.replaceState(history.state, "", document.body.dataset.address); // The token leaves the address.
localStorage.setItem("root", root);
note(document.body);
followSoon();
