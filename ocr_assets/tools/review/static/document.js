import "./adding.js";
import { control, dropEdit, encoded, entries, isEdited, markEdited, send, submit } from "./forms.js";
import { onKeys } from "./keys.js";
import { byId, inTurn, load, say, swap } from "./page.js";
import { markWords, onPick, outline, pickCut, shownPage, textOf } from "./sheet.js";

const pickedWords = ({ elements: { page, words } }) =>
  words?.value && page.value === shownPage() ? words.value.split(" ").map(Number) : [];

let chosenId; // The input that a picked word fills.
let filledId; // The one that was filled last.
const chosenForm = () => byId(chosenId)?.form;

function turnTo(number) {
  return inTurn(async () => {
    if (number === shownPage()) return;
    const url = new URL(location);
    url.searchParams.set("page", number);
    const { first, last } = byId("sheet").dataset;
    if (+first <= number && number <= +last) swap(await load(url));
    else location.assign(url); // That page is another document's.
  });
}

function show(element) {
  const { page, box } = element?.dataset ?? {};
  const picked = element?.matches("form") ? pickedWords(element) : [];
  markWords(picked);
  return outline(page === shownPage() && !picked.length ? box.split(" ").map(Number) : undefined);
}

async function choose(input) {
  const { form } = input;
  const isNew = chosenForm()?.id !== form.id;
  chosenId = input.id || control(form)?.id;
  if (isNew && form.dataset.page && !isEdited(form)) await turnTo(form.dataset.page);
  const rect = show(chosenForm());
  if (isNew && form.dataset.page && !isEdited(form)) rect?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

// Fields that are still to come are not confirmed, as nobody has seen them.
async function confirmAll(wasStale) {
  if (isEdited(byId("class")) && (await send([byId("class")]))) return;
  if (wasStale || byId("stale")) return say("The fields are read again. Check them, then confirm.");
  const isOpen = (form) => !form.matches(".done, .row") && (control(form).value || form.matches(".doubt"));
  const forms = entries().filter((form) => isEdited(form) || isOpen(form));
  const bodies = forms.map((form) => encoded(form));
  const boundaries = document.querySelector("#boundary [value=confirm]");
  if (boundaries) {
    forms.push(boundaries.form);
    bodies.push(encoded(boundaries.form, boundaries));
  }
  const refused = forms.length && (await send(forms, { bodies, isLeaving: true }));
  if (refused) refused.scrollIntoView({ block: "nearest" });
  else leaveBy("j");
}

// At the list's end is the list.
function leaveBy(key) {
  const link = (name) => document.querySelector(`#top [data-key=${name}]`);
  location.assign(link(key) ?? link("l"));
}

function focusField() {
  const choices = [".entry:has(.error:not(:empty))", "#fields .doubt", "#fields form"];
  const form = choices.map((selector) => document.querySelector(selector)).find(Boolean);
  if (form) control(form).focus();
}

function focusRows(number = 1) {
  const table = byId(`table-${number}`);
  if (!table) return;
  table.open = true;
  table.scrollIntoView();
  control(table.querySelector(".faulty") ?? table.querySelector("form")).focus();
}

onKeys({ f: focusField, r: focusRows, z: () => document.body.classList.toggle("zoomed") });

onPick((indexes, isMore) => {
  const [input, form] = [byId(chosenId), chosenForm()];
  if (!form?.elements.words || !indexes.length) return show(form);
  const picked = [...new Set([...(isMore && filledId === chosenId ? pickedWords(form) : []), ...indexes])];
  form.elements.page.value = shownPage();
  form.elements.words.value = picked.join(" ");
  filledId = chosenId;
  input.value = textOf(picked);
  markEdited(form);
  input.focus();
  show(form);
});

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  if (submitter?.matches("[data-cut]")) {
    say("Click on the page where it is to be cut. Esc cancels.");
    const cut = await pickCut(submitter.value);
    say("");
    if (cut === null) return;
    form.elements.cut.value = cut;
  }
  // On at once, so that the next keystroke does not land in the form that is about to be replaced.
  const isUndo = submitter?.name === "undo";
  const next = form.id !== "class" && !submitter?.name && form.nextElementSibling;
  if (next?.matches?.(".entry")) control(next)?.focus();
  else if (isUndo && form.matches(".entry")) control(form)?.focus();
  else document.activeElement.blur();
  submit(form, submitter);
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape") (target.matches(".entry *") ? [target.form] : entries()).forEach(dropEdit);
  if (key !== "Enter" || !target.matches("#class select")) return;
  event.preventDefault(); // The same key would go on to send the new class's empty name.
  if (target.value) target.form.requestSubmit();
  else target.form.elements.new_class.focus();
});

document.addEventListener("focusin", ({ target }) => {
  if (!target.matches(".entry *")) return;
  if (target.matches("input") && target.value === target.defaultValue) target.select();
  choose(target);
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
  if (event.target.dataset.rows) focusRows(event.target.dataset.rows);
  const wasStale = Boolean(byId("stale"));
  if (event.target.id === "confirm-all") inTurn(() => confirmAll(wasStale));
});

document.addEventListener("mouseover", ({ target, buttons }) => {
  const row = target.closest("#content [data-box], .row[data-box]");
  if (!buttons && !target.closest("#sheet")) show(row ?? chosenForm());
});

document.addEventListener("swapped", () => show(chosenForm()));

document.querySelector("#sheet .hit")?.scrollIntoView({ block: "nearest" });
