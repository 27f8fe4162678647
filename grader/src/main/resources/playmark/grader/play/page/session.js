// The clock and the course of a game: title, play, the cards between lives and levels, and the end.

import { clearPrinted, disableButtons, showPaused, showPrinted, showScreen } from "./display.js";
import { brokenScreen, farewellScreen, finalScreen, interludeScreen, titleScreen } from "./screens.js";
import { server } from "./server.js";

/** Long enough for the sound of the last tick to finish. */
const JINGLE_WAIT_SECONDS = 0.9;

const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

export class Session {
  #parts;
  #paused = false;
  /** Whether ticks can be played: a level is on and no card covers it. */
  #live = false;
  #ticking = false;
  #ended = false;
  #frame = null;
  /** What Enter does now, if anything. */
  #next = null;

  /** `parts` is {game, art, input, sound, showFrame}. */
  constructor(parts) {
    this.#parts = parts;
    this.#interrupt(titleScreen(parts.game, parts.art), () => this.#start());
  }

  get live() {
    return this.#live;
  }

  proceed() {
    const next = this.#next;
    this.#next = null;
    this.#guarded(next);
  }

  press(code, key) {
    this.#parts.input.tap(key);
    if (!this.#paused) {
      this.#parts.input.hold(code, key);
    }
    this.#guarded(() => this.#run());
  }

  step() {
    this.pause(true);
    if (this.#live) {
      this.press(null, null);
    }
  }

  pause(paused = !this.#paused) {
    if (!this.#ended) {
      this.#paused = paused;
      this.#parts.input.releaseAll();
      showPaused(paused);
      this.#guarded(() => this.#run());
    }
  }

  quit() {
    if (!this.#ended) {
      this.#end();
      server.quit().then(({ saved }) => farewellScreen(saved), brokenScreen).then(showScreen);
    }
  }

  #end() {
    this.#ended = true;
    this.#live = false;
    this.#next = null;
    disableButtons();
  }

  async #guarded(action) {
    try {
      await action?.();
    } catch (error) {
      if (!this.#ended) {
        this.#end();
        showScreen(brokenScreen(error));
      }
    }
  }

  async #start() {
    const { sound, art } = this.#parts;
    clearPrinted();
    this.#frame = null;
    sound.play(art.jingles.start);
    const answer = await server.start();
    this.#receive(answer);
    if (!answer.over) {
      await this.#resume();
    }
  }

  async #resume() {
    if (!this.#ended) {
      showScreen(null);
      this.#live = true;
      await this.#run();
    }
  }

  /** Keys pressed before or during a pause are played at once, so that none is lost or left to fire on resuming. */
  async #run() {
    if (this.#ticking) {
      return;
    }
    const { game, input } = this.#parts;
    this.#ticking = true;
    let due = performance.now();
    while (this.#live && (!this.#paused || input.isWaiting())) {
      this.#receive(await server.tick(input.take()));
      // A slow tick slows the game: racing to catch up would kill the player unseen.
      due = Math.max(due + 1000 / game.board.ticksPerSecond, performance.now());
      if (this.#paused) {
        due = performance.now();
      } else {
        await sleep(due - performance.now());
      }
    }
    this.#ticking = false;
  }

  #receive(answer) {
    if (this.#ended) {
      return;
    }
    const { sound, art } = this.#parts;
    const [first, next] = answer.frames;
    showPrinted(answer.printed, first?.tick ?? answer.fault?.tick ?? 0);
    if (first) {
      this.#show(first);
    }
    if (answer.over) {
      const screen = finalScreen(answer, next ?? this.#frame);
      sound.play(art.jingles[screen.kind], JINGLE_WAIT_SECONDS);
      this.#interrupt(screen, () => this.#start());
    } else if (next) {
      this.#interrupt(interludeScreen(first, next), () => {
        this.#show(next);
        return this.#resume();
      });
    }
  }

  #show(frame) {
    const { showFrame, sound, art } = this.#parts;
    this.#frame = frame;
    showFrame(frame);
    new Set(frame.sounds).forEach((name) => Object.hasOwn(art.sounds, name) && sound.play(art.sounds[name]));
  }

  /** Keys meant for the life that has just ended must not move the next one. */
  #interrupt(screen, next) {
    this.#live = false;
    this.#next = next;
    this.#parts.input.clear();
    showScreen(screen);
  }
}
