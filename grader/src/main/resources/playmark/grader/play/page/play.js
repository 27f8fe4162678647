// Joins the keyboard and the buttons to a session.

import { openDisplay, showMuted, showScreen } from "./display.js";
import { createInput } from "./input.js";
import { brokenScreen } from "./screens.js";
import { server } from "./server.js";
import { Session } from "./session.js";
import { createSound } from "./sound.js";

/** From a key's name to the id of the button that it stands for. A game's own keys come first. */
const SHORTCUTS = { enter: "proceed", p: "pause", escape: "pause", n: "step", m: "mute", q: "quit" };

function listen(session, art, input, commands) {
  addEventListener("keydown", (event) => {
    const key = art.keys[event.code];
    const command = SHORTCUTS[event.key.toLowerCase()];
    const pressesButton = event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key);
    if (event.ctrlKey || event.metaKey || event.altKey || pressesButton) {
      return;
    }
    if (key && session.live) {
      event.preventDefault();
      if (!event.repeat) {
        session.press(event.code, key);
      }
    } else if (command) {
      event.preventDefault();
      if (!event.repeat || command === "step") {
        commands[command](event.repeat);
      }
    }
  });
  addEventListener("keyup", (event) => input.release(event.code));
  // A key released in another window is never heard of, and nobody wants to die while reading their code.
  addEventListener("blur", () => session.live && session.pause(true));

  for (const [id, command] of Object.entries(commands)) {
    document.getElementById(id).addEventListener("click", (event) => {
      // After a click the space bar belongs to the game again. Keyboard users keep their place.
      if (event.detail > 0) {
        event.currentTarget.blur();
      }
      command();
    });
  }
}

try {
  const game = await server.game();
  const art = playmarkArt;
  const input = createInput(art.repeats);
  const sound = createSound();
  const session = new Session({ game, art, input, sound, showFrame: openDisplay(game, art) });
  listen(session, art, input, {
    proceed: () => session.proceed(),
    pause: () => session.pause(),
    // A held key must not queue steps faster than they are played.
    step: (repeated) => (repeated && input.isWaiting()) || session.step(),
    mute: () => showMuted(sound.toggleMute()),
    quit: () => session.quit(),
  });
} catch (error) {
  showScreen(brokenScreen(error));
}
