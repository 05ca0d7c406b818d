// Files and folders that are dropped anywhere on the page, or chosen.
import { ask, explain, inTurn, refresh, root, say } from "./page.js";

let queue = Promise.resolve();
let waiting = 0;

async function filesIn(entry) {
  if (entry.isFile) return [await new Promise((done, fail) => entry.file(done, fail))];
  const [reader, files] = [entry.createReader(), []];
  for (;;) {
    const entries = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (!entries.length) return files;
    for (const child of entries) if (!child.name.startsWith(".")) files.push(...(await filesIn(child)));
  }
}

async function send(files) {
  const refusals = [];
  for (const [number, file] of files.entries()) {
    say(`Adding ${number + 1} of ${files.length}: ${file.name}`);
    try {
      await ask(`${root}/files?${new URLSearchParams({ name: file.name })}`, { method: "POST", body: file });
    } catch (error) {
      refusals.push(`${file.name} was not added: ${explain(error)}`);
    }
  }
  const added = files.length - refusals.length;
  say([`Added ${added} ${added === 1 ? "file" : "files"}.`, ...refusals].join("\n"));
  await inTurn(refresh);
}

function add(files) {
  waiting += 1;
  queue = queue
    .then(async () => send(await files))
    .catch((error) => say(`Nothing was added: ${error.message}`))
    .finally(() => (waiting -= 1));
}

const hasFiles = (event) => event.dataTransfer.types.includes("Files");

document.addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});

document.addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));

document.addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dropping");
  const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
  const lists = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : [item.getAsFile()];
  });
  add(Promise.all(lists).then((found) => found.flat()));
});

document.addEventListener("change", ({ target }) => {
  if (target.id !== "chooser") return;
  add([...target.files]);
  target.value = "";
});

addEventListener("beforeunload", (event) => waiting && event.preventDefault());
