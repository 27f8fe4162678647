"use strict";

// Only the first matches are in the document, so that typing stays quick in a class of thousands.
const FIRST = 100;

const list = document.getElementById("list");
const search = document.getElementById("search");
const clear = document.getElementById("clear");
const all = document.getElementById("all");
const body = list.querySelector("tbody");
const headers = [...list.querySelectorAll("thead th")];
const buttons = [...document.querySelectorAll("[data-tag]")];
const collator = new Intl.Collator(undefined, { numeric: true });

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const rows = [...body.rows].map((element, index) => ({
  element,
  index,
  tags: element.dataset.tags.split(" "),
  text: folded(`${element.cells[0].textContent} ${element.cells[1].textContent}`),
  cells: [...element.cells].map((cell) => cell.textContent),
}));

// The button whose set is listed, the column that is sorted, and how many rows may be shown.
let chosen = null;
let order = null;
let limit = FIRST;

function show(most = FIRST) {
  limit = most;
  const words = folded(search.value).split(/\s+/);
  const matches = rows.filter(
    (row) => (!chosen || row.tags.includes(chosen.dataset.tag)) && words.every((word) => row.text.includes(word)),
  );
  const shown = matches.slice(0, limit);
  body.replaceChildren(...shown.map((row) => row.element));
  clear.hidden = !chosen;
  clear.textContent = chosen ? chosen.dataset.label : "";
  all.hidden = shown.length === matches.length;
  document.getElementById("shown").textContent =
    `${matches.length} of ${rows.length}` + (all.hidden ? "" : `, showing the first ${shown.length}`);
  remember();
}

function filterBy(button) {
  chosen = button;
  search.value = "";
  show();
  list.focus({ preventScroll: true });
  list.scrollIntoView();
}

function sortBy(column, sign) {
  order = { column, sign };
  const header = headers[column];
  headers.forEach((other) => other.removeAttribute("aria-sort"));
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const compare = header.classList.contains("number") ? (a, b) => a - b : collator.compare;
  // An empty cell is not a zero: it goes last either way. Ties keep the page's order, so that a sort can be repeated.
  rows.sort(
    ({ cells: { [column]: a }, index: i }, { cells: { [column]: b }, index: j }) =>
      (a === "") - (b === "") || sign * compare(a, b) || i - j,
  );
}

// The view lives in the history entry, so Back and a reload both return to it.
function remember() {
  history.replaceState({ set: chosen && { ...chosen.dataset }, text: search.value, order, limit }, "");
}

function restore(view) {
  if (view) {
    // A regrade may have given the tag to another set.
    chosen = buttons.find(({ dataset }) => dataset.tag === view.set?.tag && dataset.label === view.set.label) ?? null;
    search.value = view.text;
    if (view.order && view.order.column < headers.length) {
      sortBy(view.order.column, view.order.sign);
    }
  }
  show(view?.limit);
}

for (const button of buttons) {
  button.addEventListener("click", () => filterBy(button));
}
headers.forEach((header, column) =>
  header.addEventListener("click", () => {
    sortBy(column, order?.column === column ? -order.sign : 1);
    show();
  }),
);
window.addEventListener("hashchange", remember);
search.addEventListener("input", () => show());
clear.addEventListener("click", () => filterBy(null));
all.addEventListener("click", () => {
  show(Infinity);
  body.rows[FIRST].querySelector("a").focus();
});
body.addEventListener("click", (event) => {
  if (!event.target.closest("a") && getSelection().isCollapsed) {
    event.target.closest("tr").querySelector("a").click();
  }
});
restore(history.state);
