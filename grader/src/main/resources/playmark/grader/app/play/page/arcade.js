// The course of a game on a free board: the art script's screens, and one match after another.

import { focusCard, showMatchSaved, showSeed } from "./display.js";
import { createMenus } from "./menus.js";
import { afterQuiet } from "./quiet.js";
import { faultScreen, outcomeScreen } from "./screens.js";
import { server } from "./server.js";
import { Session } from "./session.js";

/** The most ticks that are made up for at once. Beyond that the game slows, or it would kill the player unseen. */
const MOST_TICKS_AT_ONCE = 6;
const JINGLE_WAIT_SECONDS = 0.3;

const nextPaint = () => new Promise(requestAnimationFrame);

export class Arcade extends Session {
  #menus;
  /** Whether help is being read, which holds the match. */
  #reading = false;
  /** The options that the last match's button set over the settings. */
  #extras = {};
  #cancelFocus = null;
  /** The track that the match wants, or "". */
  #music = "";

  constructor(parts) {
    super(parts);
    this.#menus = createMenus(parts, {
      go: (where, options) => this.#go(where, options),
      read: (reading) => (this.#reading = reading),
      guarded: (action) => this.guarded(action),
    });
  }

  welcome() {
    this.#open("menu");
  }

  refuse(screen) {
    this.#menus.close();
    this.#hear("");
    this.interrupt({ ...screen, action: "Menu" }, () => this.welcome());
  }

  /** Enter may be a key of the game, and then works a card only through the focus. */
  interrupt(screen, next) {
    super.interrupt(screen, next);
    showMatchSaved(null);
    this.#cancelFocus?.();
    this.#cancelFocus = screen ? afterQuiet(focusCard) : null;
  }

  press(code, key) {
    this.parts.input.press(code, key);
  }

  /** Offers a key to the screen that is open, and gives whether it took it. */
  claims(event) {
    return !this.ended && this.#menus.claims(event);
  }

  pause(paused) {
    super.pause(paused);
    this.#hear(this.#music);
  }

  end() {
    super.end();
    this.#menus.close();
    this.#hear("");
  }

  #hear(track) {
    this.#music = track;
    this.parts.sound.loop(this.paused ? undefined : this.parts.art.music?.[track]);
  }

  #go(where, options) {
    if (this.starting || this.ended) {
      return;
    }
    if (where === "quit") {
      this.quit();
    } else if (where === "play") {
      this.guarded(() => this.start(options ?? {}));
    } else {
      this.#open(where);
    }
  }

  #open(name) {
    this.interrupt();
    this.abandon();
    this.#hear("");
    this.#menus.open(name, this.parts.art.screens?.[name] ?? outcomeScreen(this.parts.game.title), this.frame);
  }

  async start(options = this.#extras) {
    if (this.starting || this.ended) {
      return;
    }
    this.#extras = options;
    this.interrupt();
    await super.start({ ...this.#menus.settings(), ...options });
    if (!this.ended) {
      showSeed(await server.game());
    }
  }

  resume() {
    if (!this.ended) {
      this.#menus.play();
      this.parts.input.clear();
      super.resume();
    }
  }

  /**
   * Keeps time by the screen's refreshes, and counts the ticks that are owed, so that neither a coarse timer nor a slow
   * answer slows the game. Rounding keeps a screen of the game's own rate at a steady tick a refresh.
   */
  async playWhile(wanted) {
    const { game, input } = this.parts;
    const period = 1000 / game.board.ticksPerSecond;
    let played = null;
    while (wanted()) {
      if (input.isWaiting()) {
        played = null;
        await this.tick(input.takeStep(MOST_TICKS_AT_ONCE));
      } else {
        const now = await nextPaint();
        played = this.#reading ? now : Math.max(played ?? now - period, now - MOST_TICKS_AT_ONCE * period);
        const ticks = Math.round((now - played) / period);
        if (ticks > 0 && this.live && !this.paused) {
          played += ticks * period;
          await this.tick({ ...input.take(), ticks });
        }
      }
    }
  }

  receive(answer) {
    const { sound, art } = this.parts;
    answer.frames.forEach((frame) => this.show(frame));
    const { music = "", outcome = "" } = this.frame ?? {};
    if (!answer.over) {
      this.#hear(music);
    } else if (outcome && !answer.fault) {
      this.interrupt();
      this.#hear(music);
      showMatchSaved(answer.saved);
      sound.play(art.jingles?.[outcome], JINGLE_WAIT_SECONDS);
      this.#menus.conclude(outcome, art.screens?.[outcome] ?? outcomeScreen(outcome), this.frame);
    } else {
      this.refuse(faultScreen(answer, this.frame));
    }
  }
}
