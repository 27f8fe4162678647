// The marking page's keys and actions. The server has all the marks; this keeps only a cursor.
import { listCode, showCursor, showNotes } from "./code.js";
import { byId, write } from "./dom.js";
import { keyedDeductions, showEvidence, showFiles, showHeader, showItems } from "./panels.js";
import { ask } from "./question.js";

const PAGE_LINES = 20;

let shown = null;
const cursor = { file: 0, line: 0, lines: 0, item: 0, place: -1 };
let editing = false;

// Keys come faster than answers, so each action waits for those before it. A refusal drops the ones that were waiting,
// which were meant for a page that did not come.
let queue = Promise.resolve();
let refusals = 0;

function inTurn(action) {
  const before = refusals;
  queue = queue.then(() => (refusals === before ? action() : "An earlier change was refused. Try again."));
  return queue;
}

async function post(name, body) {
  try {
    const response = await fetch(name, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    return response.ok ? await response.json() : { refusal: await response.text() };
  } catch {
    return { refusal: "Playmark has stopped. All that the page shows is saved. Run mark again to carry on." };
  }
}

/** Sends a request about the open submission, shows the answer, and gives any refusal. */
async function send(name, change = {}) {
  const reply = await post(name, {
    number: shown?.number ?? Number(location.hash.slice(1)),
    item: shown?.items[cursor.item].id,
    seen: Object.fromEntries(shown?.items.map((item) => [item.id, item.seen]) ?? []),
    file: cursor.file,
    line: cursor.line,
    ...change,
  });
  byId("refusal").hidden = !reply.refusal;
  write("refusal", reply.refusal ? `Nothing was changed: ${reply.refusal}` : "");
  refusals += reply.refusal ? 1 : 0;
  if (reply.shown) {
    show(reply.shown);
  }
  return reply.refusal;
}

const request = (name, change) => inTurn(() => send(name, change));
const allNotes = () => shown.items.flatMap((item) => item.notes);

function show(next) {
  const isOther = next.number !== shown?.number || next.sources !== shown.sources;
  const hadFocus = document.activeElement.closest("aside");
  shown = next;
  history.replaceState(null, "", `#${shown.number}`);
  showHeader(shown);
  showEvidence(shown.evidence, actions);
  if (isOther || cursor.item >= shown.items.length) {
    Object.assign(cursor, { file: -1, item: 0, place: -1 });
  }
  showItems(shown, cursor.item, actions);
  moveTo(Math.max(0, cursor.file), cursor.file < 0 ? 0 : cursor.line);
  if (isOther || hadFocus) {
    byId("scroller").focus({ preventScroll: true });
  }
}

function moveTo(file, line) {
  const { files } = shown.evidence;
  if (file !== cursor.file) {
    Object.assign(cursor, { file, lines: listCode(files[file]?.text ?? "") });
  }
  cursor.line = Math.min(Math.max(0, line), cursor.lines);
  showFiles(files, file, allNotes(), actions);
  showNotes(allNotes().filter((note) => note.file === file));
  showCursor(cursor.line);
}

const moveLines = (lines) => inTurn(() => moveTo(cursor.file, Math.max(1, cursor.line + lines)));

const moveFiles = (files) =>
  inTurn(() => {
    const count = Math.max(1, shown.evidence.files.length);
    moveTo((cursor.file + files + count) % count, 0);
  });

function chooseItem(position) {
  cursor.item = position % shown.items.length;
  showItems(shown, cursor.item, actions);
}

function removeLastNoteHere() {
  const isHere = (note) => note.line === cursor.line && (note.file === cursor.file || note.line === 0);
  const item = [shown.items[cursor.item], ...shown.items].find((each) => each.notes.some(isHere));
  return item && send("remove", { item: item.id, index: item.notes.findLastIndex(isHere) });
}

function goToNextPlace() {
  const places = document.querySelectorAll(".place");
  cursor.place = (cursor.place + 1) % Math.max(1, places.length);
  places[cursor.place]?.click();
}

function askForDeduction(deduction) {
  ask({
    question: deduction ? "Change this deduction for everybody" : "A new deduction, applied here",
    text: { label: "What students read", value: deduction?.title },
    points: { label: "Points off", value: deduction?.points, signless: true },
    save: (text, points) =>
      inTurn(async () => {
        const item = deduction?.item ?? shown.items[cursor.item].id;
        const change = { item, deduction: deduction?.id, seen: { "": deduction?.seen }, text, points };
        const refusal = await send("define", change);
        const made = keyedDeductions(shown.items).find((each) => each.item === item && each.title === text.trim());
        if (!refusal && !deduction && made) {
          await send("toggle", { item, deduction: made.id });
        }
        return refusal;
      }),
  });
}

const KEYS = {
  j: () => moveLines(1),
  k: () => moveLines(-1),
  PageDown: () => moveLines(PAGE_LINES),
  PageUp: () => moveLines(-PAGE_LINES),
  Escape: () => inTurn(() => moveTo(cursor.file, 0)),
  "]": () => moveFiles(1),
  "[": () => moveFiles(-1),
  g: () => inTurn(goToNextPlace),
  i: () => inTurn(() => chooseItem(cursor.item + 1)),
  v: () => inTurn(() => document.querySelector(".offer button")?.focus()),
  x: () => inTurn(removeLastNoteHere),
  h: () => request("previous"),
  l: () => request("next"),
  n: () => request("unmarked"),
  f: () => request("finish"),
  d: () => askForDeduction(),
  e: () => (editing = true),
  c: () => ask({ question: "Comment", text: { label: "To students" }, save: (text) => request("comment", { text }) }),
  p: () =>
    ask({
      question: "Set the item's points",
      points: { label: "Points, before any deductions" },
      save: (text, points) => request("points", { points }),
    }),
  "/": () => ask({ question: "Find", text: { label: "A number or name" }, save: (text) => request("find", { text }) }),
  "?": () => byId("keys").showModal(),
};
Object.assign(KEYS, { ArrowDown: KEYS.j, ArrowUp: KEYS.k, ArrowRight: KEYS["]"], ArrowLeft: KEYS["["] });

const actions = {
  goTo: (file, line) => inTurn(() => moveTo(file, line)),
  toggle: ({ item, id }) => request("toggle", { item, deduction: id }),
  edit: askForDeduction,
  remove: (item, index) => request("remove", { item, index }),
  keep: (item, index) => request("keep", { item, index }),
  on(position, key) {
    inTurn(() => chooseItem(position));
    KEYS[key]();
  },
};

const deductionWithKey = (key) => keyedDeductions(shown.items).find((deduction) => deduction.key === key);

document.addEventListener("keydown", (event) => {
  // AltGr, which many keyboards need for brackets, counts as both Control and Alt.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  if (!shown || isShortcut || event.key === "Shift" || event.defaultPrevented || event.target.closest("dialog[open]")) {
    return;
  }
  const wasEditing = editing;
  editing = false;
  if (Object.hasOwn(KEYS, event.key)) {
    event.preventDefault();
    // A held f would finish submissions unseen.
    if (!(event.repeat && event.key === "f")) {
      KEYS[event.key]();
    }
  } else if (wasEditing && deductionWithKey(event.key)) {
    event.preventDefault();
    askForDeduction(deductionWithKey(event.key));
  } else if (/^[0-9A-Z]$/.test(event.key) && !event.repeat) {
    inTurn(() => {
      const deduction = deductionWithKey(event.key);
      return deduction && send("toggle", { item: deduction.item, deduction: deduction.id });
    });
  }
});

for (const button of document.querySelectorAll("[data-key]")) {
  button.addEventListener("click", () => shown && KEYS[button.dataset.key]());
}
byId("code").addEventListener("click", (event) => {
  const line = [...byId("code").children].indexOf(event.target.closest("li")) + 1;
  actions.goTo(cursor.file, line === cursor.line ? 0 : line);
});
request("open");
