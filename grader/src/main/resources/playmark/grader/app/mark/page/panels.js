// The parts around the code. Each button names an action of mark.js.
import { fileName } from "./code.js";
import { byId, element, write } from "./dom.js";

const DEDUCTION_KEYS = "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const STATES = {
  unmarked: ["muted", "Not marked"],
  started: ["warn", "Started"],
  outdated: ["warn", "Resubmitted"],
  conflict: ["bad", "Conflict"],
  marked: ["good", "✓ Finished"],
};

function button(name, action, ...children) {
  const made = element(name, ...children);
  made.addEventListener("click", action);
  return made;
}

/** Every item's deductions, each with its item and its key. */
export const keyedDeductions = (items) =>
  items
    .flatMap((item) => item.deductions.map((deduction) => ({ ...deduction, item: item.id })))
    .map((deduction, index) => ({ ...deduction, key: DEDUCTION_KEYS[index] }));

export function showHeader({ assignment, evidence, progress }) {
  document.title = `${evidence.name} – marking`;
  write("name", evidence.name);
  write("about", `${assignment} · ${progress.position} of ${progress.share} · checks: ${evidence.score}`);
  const ofClass = progress.share < progress.classSize ? `; class ${progress.classMarked} of ${progress.classSize}` : "";
  const done = progress.marked === progress.share ? ". All done: run grade-class again." : "";
  write("progress", `Marked ${progress.marked} of ${progress.share}${ofClass}${done}`);
  Object.assign(byId("bar"), { max: progress.share, value: progress.marked });
}

export function showFiles(files, current, notes, actions) {
  const tabs = files.map(({ path }, file) => {
    const noted = notes.some((note) => note.file === file) ? " •" : "";
    const tab = button("button", () => actions.goTo(file, 0), fileName(path) + noted);
    tab.title = path;
    tab.ariaCurrent = file === current ? "true" : null;
    return tab;
  });
  byId("files").replaceChildren(...(tabs.length ? tabs : ["This submission has no source."]));
  tabs[current]?.scrollIntoView({ block: "nearest" });
}

function placeLink(text, file, line, actions) {
  return button("button.link.place", () => actions.goTo(file, line), text);
}

/** A text in which each File.java:31 leads to its line. */
function linked(text, files, actions) {
  return text.split(/([\p{L}\p{N}_$]{1,200}\.java:\d+)/u).map((piece, index) => {
    const [name, line] = piece.split(":");
    const file = index % 2 ? files.findIndex(({ path }) => fileName(path) === name) : -1;
    return file < 0 ? piece : placeLink(piece, file, Number(line), actions);
  });
}

function classTree(nodes, files, actions) {
  const items = nodes.map(({ name, tag, draws, children }) => {
    const file = files.findIndex(({ path }) => fileName(path) === `${name}.java`);
    const title = file < 0 ? name : button("button.link", () => actions.goTo(file, 0), name);
    return element("li", title, element("small.muted", ` ${tag} ${draws}`), classTree(children, files, actions));
  });
  return element("ul", ...items);
}

export function showEvidence({ classes, design, causes, files }, actions) {
  const card = (heading, ...content) =>
    element("section.card", element("h2", heading), ...(content.length ? content : [element("p.muted", "None.")]));
  const findings = (list) =>
    list.flatMap(({ title, points, text }) => [
      element("div.row", element("b", title), element("span.number", points)),
      element("p.muted", ...linked(text, files, actions)),
    ]);
  byId("evidence").replaceChildren(
    card("Classes", ...(classes.length ? [classTree(classes, files, actions)] : [])),
    card("Design findings", ...findings(design)),
    card("Causes", ...findings(causes)),
  );
}

function deductionRow(deduction, item, actions) {
  const key = deduction.key ? element("kbd", deduction.key) : "";
  const words = ` ${deduction.title} (−${deduction.points})`;
  const apply = button("button.deduction", () => actions.toggle(deduction), key, words);
  apply.ariaPressed = String(item.notes.some((note) => note.deduction === deduction.id));
  const rivals = deduction.rivals.length ? `Conflict: ${deduction.rivals.join("; ")}. Edit it to settle that.` : "";
  return element(
    "div",
    element("div.row", apply, button("button.link", () => actions.edit(deduction), "edit")),
    rivals && element("p.bad", rivals),
  );
}

function noteRow(note, index, item, files, actions) {
  const { file, line, text } = note;
  const place = file < 0 ? "" : placeLink(`${fileName(files[file].path)}:${line}`, file, line, actions);
  const remove = button("button.link", () => actions.remove(item.id, index), "remove");
  return element("div.row.note", element("span", place, place && " ", text), remove);
}

function offerBox({ marker, points, notes }, index, item, actions) {
  const verb = item.state === "outdated" ? "Start from" : "Keep";
  return element(
    "div.offer",
    button("button", () => actions.keep(item.id, index), `${verb} ${marker}'s ${points} / ${item.max}`),
    element("ul", ...notes.map((note) => element("li", note))),
  );
}

export function showItems({ items, evidence }, current, actions) {
  const deductions = keyedDeductions(items);
  const cards = items.map((item, position) => {
    const [tone, state] = STATES[item.state];
    const tool = (key, words) => button("button", () => actions.on(position, key), element("kbd", key), ` ${words}`);
    const card = element(
      "section.card.item",
      element("h2", item.title, element("span.number", `${item.points ?? "–"} / ${item.max}`)),
      element(`p.${tone}`, item.offers.length ? `${state}: ${item.problem}` : `${state} ${by(item.markers)}`),
      ...item.offers.map((offer, index) => offerBox(offer, index, item, actions)),
      ...deductions.filter((each) => each.item === item.id).map((each) => deductionRow(each, item, actions)),
      element("nav", tool("c", "Comment"), tool("p", "Points"), tool("d", "New deduction")),
      ...item.notes.map((note, index) => noteRow(note, index, item, evidence.files, actions)),
    );
    card.ariaCurrent = position === current ? "true" : null;
    return card;
  });
  byId("items").replaceChildren(...cards);
}

const by = (markers) => markers && `by ${markers}`;
