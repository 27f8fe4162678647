// Joins the keyboard, the pointer and the buttons to a session.

import { Arcade } from "./arcade.js";
import { Campaign } from "./campaign.js";
import { openDisplay, showMuted, showScreen } from "./display.js";
import { byId } from "./dom.js";
import { createHands, followPointer } from "./hands.js";
import { createInput } from "./input.js";
import { ask, isAsking } from "./question.js";
import { brokenScreen } from "./screens.js";
import { server } from "./server.js";
import { createSound } from "./sound.js";

/** From a key's name to the id of the button that it stands for. */
const SHORTCUTS = { enter: "proceed", p: "pause", escape: "pause", n: "step", m: "mute", r: "restart", q: "quit" };

/** The question that a command's key must ask first, if any. A click needs none. */
function questionBefore(command, session) {
  if (command === "quit" && !session.ended) {
    return "Leave, and stop the game's server?";
  }
  return command === "restart" && session.underWay ? "Give up this game, and start again?" : null;
}

function listen(session, art, input, commands) {
  function obey(command, repeated) {
    const question = questionBefore(command, session);
    if (question) {
      hold();
      ask(question, commands[command]);
    } else {
      commands[command](repeated);
    }
  }

  function hold() {
    input.releaseAll();
    if (session.live) {
      session.pause(true);
    }
  }

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    if (isAsking()) {
      if (event.key.toLowerCase() === "y") {
        byId("yes").click();
      }
      return;
    }
    const key = art.keys[event.code];
    // Escape leads to a menu, so a second press there must not pause the next match.
    const idleEscape = event.key === "Escape" && !session.live;
    // Even between matches a game's key is no shortcut, since one pressed a moment late could close the page.
    const command = key || idleEscape ? undefined : SHORTCUTS[event.key.toLowerCase()];
    const pressesButton = event.target.matches("button, input, select") && ["Enter", " "].includes(event.key);
    if (session.claims?.(event)) {
      event.preventDefault();
    } else if (key && session.live && !pressesButton) {
      event.preventDefault();
      if (!event.repeat) {
        session.press(event.code, key);
      }
    } else if (command && !pressesButton && !event.target.matches("select")) {
      event.preventDefault();
      if (!event.repeat || command === "step") {
        obey(command, event.repeat);
      }
    } else if (session.live && event.target === byId("menu") && /^(Space|Arrow)/.test(event.code)) {
      // A stray key must not scroll the board away in the middle of a match.
      event.preventDefault();
    }
  });
  addEventListener("keyup", (event) => input.release(event.code));
  // A key released in another window is never heard of, and nobody wants to die while reading their code.
  addEventListener("blur", hold);

  for (const [id, command] of Object.entries(commands)) {
    byId(id).addEventListener("click", (event) => {
      // After a click the space bar belongs to the game again. Keyboard users keep their place.
      if (event.detail > 0) {
        event.currentTarget.blur();
      }
      command();
    });
  }
}

try {
  const joined = await server.join();
  const game = await server.game();
  const art = playmarkArt;
  const input = game.board.grid ? createInput(art.repeats) : createHands();
  const sound = createSound();
  const parts = { game, art, input, sound, display: openDisplay(game, art) };
  const session = game.board.grid ? new Campaign(parts) : new Arcade(parts);
  if (art.pointer && !game.board.grid) {
    followPointer(byId("board"), game.board, input);
  }
  listen(session, art, input, {
    proceed: () => session.proceed(),
    pause: () => session.pause(),
    // A held key must not queue steps faster than they are played.
    step: (repeated) => (repeated && input.isWaiting()) || session.step(),
    mute: () => showMuted(sound.toggleMute()),
    restart: () => session.guarded(() => session.start()),
    quit: () => session.quit(),
  });
  session.open(joined);
} catch (error) {
  showScreen(brokenScreen(error));
}
