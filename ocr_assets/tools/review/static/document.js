// The server renders everything. This sends the forms, and swaps in the parts that have changed.
import { onKeys } from "./keys.js";
import { markWords, onPick, outline, shownPage, textOf } from "./sheet.js";

const byId = (id) => document.getElementById(id);
const entries = () => [...document.querySelectorAll("form.entry")];
const control = (form) => form.elements.value;
const isEdited = (form) => form.classList.contains("edited");
const pickedWords = ({ elements: { page, words } }) =>
  words?.value && page.value === shownPage() ? words.value.split(" ").map(Number) : [];

let chosenId; // The field that a picked word fills.
let turn = Promise.resolve();

// One request after the other, so that a quick typist's changes arrive in order.
function inTurn(work) {
  turn = turn.then(work).catch((error) => {
    byId("top").dataset.error = `Something went wrong: ${error.message}`;
  });
  return turn;
}

async function load(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(await response.text());
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function swap(page, ...ids) {
  const focused = document.activeElement;
  const { selectionStart, selectionEnd } = focused;
  for (const id of ids) {
    const fresh = page.getElementById(id);
    for (const form of fresh?.querySelectorAll("form.entry") ?? []) {
      if (byId(form.id) && isEdited(byId(form.id))) form.replaceWith(byId(form.id));
    }
    byId(id)?.replaceWith(fresh ?? "");
  }
  if (focused.id && focused !== document.activeElement) {
    byId(focused.id)?.focus();
    if (isEdited(focused.form ?? focused)) focused.setSelectionRange?.(selectionStart, selectionEnd);
  }
}

function turnTo(number) {
  return inTurn(async () => {
    if (number === shownPage()) return;
    const url = new URL(location);
    url.searchParams.set("page", number);
    swap(await load(url), "sheet", "content");
    history.replaceState(null, "", url);
  });
}

function show(element) {
  const { page, box } = element?.dataset ?? {};
  const picked = element?.matches("form") ? pickedWords(element) : [];
  markWords(picked);
  return outline(page === shownPage() && !picked.length ? box.split(" ").map(Number) : undefined);
}

async function choose(form) {
  chosenId = form.id;
  for (const each of entries()) each.classList.toggle("chosen", each === form);
  if (form.dataset.page && form.dataset.page !== shownPage() && !isEdited(form)) {
    await turnTo(form.dataset.page);
  }
  const rect = show(byId(chosenId));
  if (form.dataset.page && !isEdited(form)) rect?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function markEdited(form) {
  form.classList.add("edited");
  form.querySelector(".save").textContent = "Save";
}

// Resolves to whether the server took it.
async function save(form, submitter) {
  try {
    const body = new URLSearchParams(new FormData(form, submitter));
    const page = await load(location, { method: "POST", body });
    swap(page, "top", form.id, ...(form.id === "class" ? ["fields"] : []));
    awaitFields();
    return true;
  } catch (error) {
    form.querySelector(".error").textContent =
      error instanceof TypeError ? "Not saved: the server does not answer." : error.message;
    control(form).focus();
    return false;
  }
}

let isAwaiting = false;
async function awaitFields() {
  if (isAwaiting || !byId("fields").matches("[data-stale]")) return;
  isAwaiting = true;
  try {
    while ((await fetch(`${location.pathname}/recomputed`)).status === 202);
  } catch {
    return; // The server has stopped, or the user is leaving.
  } finally {
    isAwaiting = false;
  }
  inTurn(async () => {
    swap(await load(location), "top", "fields", ...(isEdited(byId("class")) ? [] : ["class"]));
    awaitFields();
  });
}

async function confirmAll() {
  // After a change of class the fields on show are the old class's, and nobody has seen the new.
  if (isEdited(byId("class"))) return save(byId("class"));
  if (!byId("fields").matches("[data-stale]")) await confirmEntries();
}

async function confirmEntries() {
  // The class goes last, as saving it replaces the fields.
  for (const { id } of entries().reverse()) {
    const form = byId(id);
    const isOpen = !form.matches(".done") && (control(form).value || form.matches(".doubt"));
    if ((isEdited(form) || isOpen) && !(await save(form))) return;
  }
  leaveBy("j");
}

// The link is looked up only now, as a correction may have changed the list. At its end is the list.
function leaveBy(key) {
  const link = (each) => document.querySelector(`#top [data-key=${each}]`);
  location.assign(link(key) ?? link("l"));
}

function focusField() {
  const form = document.querySelector("#fields .doubt") ?? document.querySelector("#fields form");
  if (form) control(form).focus();
}

onKeys({ f: focusField, z: () => document.body.classList.toggle("zoomed") });

onPick((indexes, isMore) => {
  const form = byId(chosenId);
  if (!form?.elements.words || !indexes.length) return show(form);
  const picked = [...new Set([...(isMore ? pickedWords(form) : []), ...indexes])];
  form.elements.page.value = shownPage();
  form.elements.words.value = picked.join(" ");
  control(form).value = textOf(picked);
  markEdited(form);
  control(form).focus();
  show(form);
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  // On at once, so that the next keystroke does not land in the form that is about to be replaced.
  const next = form.id !== "class" && submitter?.name !== "undo" && form.nextElementSibling;
  if (next?.matches?.("form")) control(next).focus();
  else document.activeElement.blur();
  inTurn(async () => {
    if ((await save(form, submitter)) && submitter?.name === "undo") control(byId(form.id))?.focus();
  });
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key !== "Enter" || !target.matches("#class select")) return;
  event.preventDefault(); // The same key would go on to send the new class's empty name.
  if (target.value) target.form.requestSubmit();
  else target.form.elements.new_class.focus();
});

document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".entry *")) return;
  if (target.matches("input") && !isEdited(target.form)) target.select();
  choose(target.closest("form"));
});

document.addEventListener("input", ({ target }) => target.matches(".entry *") && markEdited(target.form));

document.addEventListener("change", ({ target }) => {
  if (target.matches("#sheet input") && target.value && target.checkValidity()) turnTo(target.value);
});

document.addEventListener("click", (event) => {
  const pageLink = event.target.closest("#sheet a[href]");
  const documentLink = event.target.closest("#top a[href]");
  if (event.ctrlKey || event.metaKey) return;
  if (pageLink || documentLink) event.preventDefault();
  if (pageLink) turnTo(new URL(pageLink.href).searchParams.get("page"));
  if (documentLink) inTurn(() => leaveBy(documentLink.dataset.key));
  if (event.target.id === "confirm-all") inTurn(confirmAll);
});

document.addEventListener("mouseover", ({ target, buttons }) => {
  const row = target.closest("#content [data-box]");
  if (!buttons && !target.closest("#sheet")) show(row ?? byId(chosenId));
});

addEventListener("beforeunload", (event) => entries().some(isEdited) && event.preventDefault());

document.querySelector("#sheet .hit")?.scrollIntoView({ block: "nearest" });
awaitFields();
