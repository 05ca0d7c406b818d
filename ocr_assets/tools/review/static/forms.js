// Sending a document's forms.
import { byId, explain, inTurn, load, refresh, release, say, swap } from "./page.js";

export const entries = () => [...document.querySelectorAll("form.entry")];
export const isEdited = (form) => form.classList.contains("edited");
export const control = (form) => form.querySelector("select[name=value], input:not([type=hidden])");

export const encoded = (form, submitter) => new URLSearchParams(new FormData(form, submitter)).toString();
const isSubset = (fields, body) => fields.split("&").every((field) => body.split("&").includes(field));
const sending = new Set(); // By id.

export function markEdited(form) {
  form.classList.add("edited");
  const button = form.querySelector(".save");
  if (button) button.textContent = "Save";
}

export function dropEdit(form) {
  if (!isEdited(form) || sending.has(form.id)) return;
  form.reset();
  for (const name of ["page", "words"]) if (form.elements[name]) form.elements[name].value = "";
  form.querySelector(".error").textContent = "";
  release(form);
  inTurn(refresh);
}

// Resolves to the form that was refused, if one was. The focus stays where the user has put it.
export async function send(forms, { bodies = forms.map((form) => encoded(form)), isLeaving } = {}) {
  const isAsSent = (form, at) => !isEdited(form) || isSubset(encoded(form), bodies[at]);
  const keepTyping = (form, page) => {
    const seen = page.getElementById(form.id)?.elements.seen;
    if (seen) form.elements.seen.value = seen.value;
  };
  try {
    const redirect = isLeaving ? "manual" : "follow"; // Nobody would see this page again.
    const url = (forms[0].getAttribute("action") ?? location.pathname) + location.search;
    const page = await load(url, { method: "POST", body: bodies.join("\n"), redirect });
    forms.forEach((form, at) => (isAsSent(form, at) ? release(form) : keepTyping(form, page)));
    if (!isLeaving) swap(page);
    say("");
  } catch (error) {
    let form = forms[error.response?.headers.get("Refused-Line") ?? 0];
    let message = error instanceof TypeError ? "Not saved: the server does not answer." : explain(error);
    if (error.response?.status === 409) {
      const page = await load(location);
      if (isEdited(form)) message += " Save again to replace it.";
      keepTyping(form, page);
      swap(page);
    }
    form = byId(form.id);
    if (form) form.querySelector(".error").textContent = message;
    else say(message);
    return form ?? forms[0];
  }
}

// What is sent is what the form showed when the user pressed the key or the button.
export function submit(form, submitter) {
  if (sending.has(form.id)) return;
  const body = encoded(form, submitter);
  sending.add(form.id);
  inTurn(() => send([form], { bodies: [body] }).finally(() => sending.delete(form.id)));
}

addEventListener("beforeunload", (event) => entries().some(isEdited) && event.preventDefault());
