// The student's code, in colour, with the notes at their lines.
import { byId, element } from "./dom.js";

// Colouring is one pass over the whole text, which a huge file would make slow.
const LONGEST_COLOURED = 200_000;

export const fileName = (path) => path.slice(path.lastIndexOf("/") + 1);

function addTokens(tokens, kinds, lines) {
  for (const token of [tokens].flat()) {
    if (typeof token !== "string") {
      addTokens(token.content, `${kinds}.${token.type}`, lines);
      continue;
    }
    token.split("\n").forEach((piece, index) => {
      if (index > 0) {
        lines.push(element("li"));
      }
      lines.at(-1).append(kinds ? element(`span.token${kinds}`, piece) : piece);
    });
  }
}

/** Lists a file, and gives how many lines it has. */
export function listCode(source) {
  const text = source.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const { tokenize, languages } = globalThis.Prism;
  const lines = [element("li")];
  addTokens(text.length > LONGEST_COLOURED ? text : tokenize(text, languages.java), "", lines);
  byId("code").replaceChildren();
  lines.forEach((line) => byId("code").append(line));
  byId("scroller").scrollTop = 0;
  return source ? lines.length : 0;
}

export function showNotes(notes) {
  document.querySelectorAll("#code .remark").forEach((old) => old.remove());
  for (const note of notes) {
    byId("code").children[note.line - 1]?.append(element("p.remark", note.text));
  }
}

export function showCursor(line) {
  document.querySelector("#code > [aria-current]")?.removeAttribute("aria-current");
  const chosen = byId("code").children[line - 1];
  chosen?.setAttribute("aria-current", "true");
  chosen?.scrollIntoView({ block: "nearest" });
}
