"use strict";

// Only the first matches are in the document, so that typing stays quick in a class of thousands.
const FIRST = 100;

const list = document.getElementById("list");
const search = document.getElementById("search");
const clear = document.getElementById("clear");
const all = document.getElementById("all");
const body = list.querySelector("tbody");
const headers = [...list.querySelectorAll("thead th")];
const collator = new Intl.Collator(undefined, { numeric: true });

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const rows = [...body.rows].map((element) => ({
  element,
  tags: element.dataset.tags.split(" "),
  text: folded(`${element.cells[0].textContent} ${element.cells[1].textContent}`),
  cells: [...element.cells].map((cell) => cell.textContent),
}));

let tag = null;

function show(limit = FIRST) {
  const words = folded(search.value).split(/\s+/);
  const matches = rows.filter(
    (row) => (tag === null || row.tags.includes(tag)) && words.every((word) => row.text.includes(word)),
  );
  const shown = matches.slice(0, limit);
  body.replaceChildren(...shown.map((row) => row.element));
  all.hidden = shown.length === matches.length;
  document.getElementById("shown").textContent =
    `${matches.length} of ${rows.length}` + (all.hidden ? "" : `, showing the first ${shown.length}`);
}

function filterBy(button) {
  tag = button ? button.dataset.tag : null;
  clear.hidden = !button;
  clear.textContent = button ? button.dataset.label : "";
  search.value = "";
  show();
  list.focus({ preventScroll: true });
  list.scrollIntoView();
}

function sortBy(header) {
  const column = headers.indexOf(header);
  const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  headers.forEach((other) => other.removeAttribute("aria-sort"));
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const compare = header.classList.contains("number") ? (a, b) => a - b : collator.compare;
  // An empty cell is not a zero: it goes last either way.
  rows.sort(
    ({ cells: { [column]: a } }, { cells: { [column]: b } }) => (a === "") - (b === "") || sign * compare(a, b),
  );
  show();
}

for (const button of document.querySelectorAll("[data-tag]")) {
  button.addEventListener("click", () => filterBy(button));
}
for (const header of headers) {
  header.addEventListener("click", () => sortBy(header));
}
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
show();
