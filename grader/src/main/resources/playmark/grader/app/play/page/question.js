// Asks before a key throws a game away, since a finger may have slipped onto it from the game's own keys.

import { byId, write } from "./dom.js";

export const isAsking = () => byId("question").open;

export function ask(question, action) {
  const dialog = byId("question");
  write("question-text", question);
  byId("no").onclick = () => dialog.close();
  byId("yes").onclick = () => {
    dialog.close();
    action();
  };
  dialog.showModal();
}
