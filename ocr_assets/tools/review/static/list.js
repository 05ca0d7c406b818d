import "./adding.js";
import { onKeys } from "./keys.js";
import { byId } from "./page.js";

function move(by) {
  const links = [...document.querySelectorAll("a.name[href]")];
  links[Math.max(0, links.indexOf(document.activeElement) + by)]?.focus();
}

onKeys({ j: () => move(1), k: () => move(-1) });

document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target.matches("select")) target.form.requestSubmit();
});

for (const type of ["focusin", "input"]) {
  document.addEventListener(type, ({ target }) => target.closest("#search")?.classList.add("edited"));
}

// The browser restores only the window's scrolling. This also serves the link back from a document.
const query = new URLSearchParams(location.search);
query.delete("at");
const screenful = `${query} ${byId("more")?.textContent.match(/[\d,]+/)}`;
const left = JSON.parse(sessionStorage.getItem("list") ?? "{}");
const isBack = left.screenful === screenful && left.opened;
if (isBack) byId("list").scrollTop = left.top;
const isHistory = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
((isBack && isHistory && byId(left.opened)) || document.querySelector("[data-current]"))?.focus();

document.addEventListener("click", ({ target }) => {
  const opened = target.closest("a.name")?.id;
  sessionStorage.setItem("list", JSON.stringify({ screenful, opened, top: byId("list").scrollTop }));
});
