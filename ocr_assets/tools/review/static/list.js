import { onKeys } from "./keys.js";

function move(by) {
  const links = [...document.querySelectorAll("a.name")];
  links[Math.max(0, links.indexOf(document.activeElement) + by)]?.focus();
}

onKeys({ j: () => move(1), k: () => move(-1) });

for (const select of document.querySelectorAll("select")) {
  select.addEventListener("keydown", ({ key }) => key === "Enter" && select.form.requestSubmit());
}
