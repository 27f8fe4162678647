// The one dialog, which asks for a text, some points, or both. What was typed stays until it is saved.
import { byId, write } from "./dom.js";

const dialog = byId("ask");
let pending = null;

/** `asked` has a `question`, a `text` or `points` with a label and a first value, and `save`, which may refuse. */
export function ask(asked, unsaved = "") {
  pending = asked;
  write("question", asked.question);
  write("unsaved", unsaved);
  for (const field of ["text", "points"]) {
    byId(`${field}-row`).hidden = !asked[field];
    write(`${field}-label`, asked[field]?.label ?? "");
    byId(field).value = asked[field]?.value ?? "";
  }
  if (!dialog.open) {
    dialog.showModal();
  }
  const first = byId(asked.text ? "text" : "points");
  first.focus();
  first.select();
}

// It closes at once, so that the next key is a command, and comes back with what was typed if that is refused.
async function submit(event) {
  event.preventDefault();
  const asked = pending;
  const [text, points] = [byId("text").value, byId("points").value];
  dialog.close();
  // A deduction is as often typed with its minus as without.
  const number = points.trim().replace(",", ".").replace(asked.points?.signless ? /^[-−]/ : /^/, "");
  const refusal = await asked.save(text, /^(\d+\.?\d*|\.\d+)$/.test(number) ? Number(number) : null);
  if (refusal) {
    const kept = (field, value) => asked[field] && { ...asked[field], value };
    ask({ ...asked, text: kept("text", text), points: kept("points", points) }, refusal);
  }
}

dialog.querySelector("form").addEventListener("submit", submit);
byId("cancel").addEventListener("click", () => dialog.close());
byId("text").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    if (pending.points) {
      byId("points").focus();
      byId("points").select();
    } else {
      submit(event);
    }
  }
});
