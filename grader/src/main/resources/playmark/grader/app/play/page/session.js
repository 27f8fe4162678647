// What every game in the page has: a start, ticks that can be paused and stepped, and an end. A subclass says which
// screens come between, in `receive(answer)`, and when ticks are due, in `playWhile(condition)`.

import { clearPrinted, disableButtons, showPaused, showPrinted, showScreen } from "./display.js";
import { brokenScreen, farewellScreen } from "./screens.js";
import { server } from "./server.js";

export class Session {
  #paused = false;
  /** Whether ticks can be played: a level is on and no screen covers it. */
  #live = false;
  #ticking = false;
  #ended = false;
  #frame = null;
  /** What Enter does now, if anything. */
  #next = null;

  /** `parts` is {game, art, input, sound, display}. */
  constructor(parts) {
    this.parts = parts;
  }

  get live() {
    return this.#live;
  }

  get paused() {
    return this.#paused;
  }

  get ended() {
    return this.#ended;
  }

  /** The latest frame of this game, if it has had one. */
  get frame() {
    return this.#frame;
  }

  proceed() {
    const next = this.#next;
    this.#next = null;
    this.guarded(next);
  }

  step() {
    this.pause(true);
    if (this.#live) {
      this.parts.input.step();
      this.run();
    }
  }

  pause(paused = !this.#paused) {
    if (!this.#ended) {
      this.#paused = paused;
      showPaused(paused);
      this.run();
    }
  }

  quit() {
    if (!this.#ended) {
      this.end();
      server.quit().then(({ saved }) => farewellScreen(saved), brokenScreen).then(showScreen);
    }
  }

  end() {
    this.#ended = true;
    this.#live = false;
    this.#next = null;
    disableButtons();
  }

  async guarded(action) {
    try {
      await action?.();
    } catch (error) {
      if (!this.#ended) {
        this.end();
        showScreen(brokenScreen(error));
      }
    }
  }

  /** Starts a game. Gives the reason if its options are refused. */
  async start(options) {
    const { sound, art } = this.parts;
    sound.play(art.jingles?.start);
    const answer = await server.start(options);
    if (answer.refusal) {
      return answer.refusal;
    }
    clearPrinted();
    this.#frame = null;
    this.#take(answer);
    if (!answer.over) {
      this.resume();
    }
    return null;
  }

  resume() {
    if (!this.#ended) {
      showScreen(null);
      this.#live = true;
      this.run();
    }
  }

  /** Ticks asked for before or during a pause are played at once, so that none is lost or left to fire on resuming. */
  run() {
    if (!this.#ticking) {
      this.#ticking = true;
      const wanted = () => this.#live && (!this.#paused || this.parts.input.isWaiting());
      this.guarded(async () => {
        while (wanted()) {
          await this.playWhile(wanted);
        }
        this.#ticking = false;
      });
    }
  }

  async tick(input) {
    const answer = await server.tick(input);
    // A game that was abandoned while this tick was under way shows no more.
    if (this.#live) {
      this.#take(answer);
    }
  }

  #take(answer) {
    if (!this.#ended) {
      showPrinted(answer.printed, answer.frames[0]?.tick ?? answer.fault?.tick ?? 0);
      this.receive(answer);
    }
  }

  show(frame) {
    const { display, sound, art } = this.parts;
    this.#frame = frame;
    display.show(frame);
    new Set(frame.sounds).forEach((name) => Object.hasOwn(art.sounds ?? {}, name) && sound.play(art.sounds[name]));
  }

  /** Stops play and shows a card, or none. Keys meant for the life that has just ended must not move the next one. */
  interrupt(screen = null, next = null) {
    this.#live = false;
    this.#next = next;
    this.parts.input.clear();
    showScreen(screen);
  }
}
