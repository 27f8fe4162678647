// What every game in the page has: a start, ticks that can be paused and stepped, and an end. A subclass says which
// screens come between, in `welcome()`, `receive(answer)` and `refuse(screen)`, and when ticks are due, in
// `playWhile(condition)`.

import { clearPrinted, disableButtons, showHint, showLive, showPaused, showPrinted, showScreen } from "./display.js";
import { brokenScreen, farewellScreen, refusalScreen, takenOverScreen } from "./screens.js";
import { server, TakenOver } from "./server.js";

export class Session {
  #paused = false;
  /** Whether ticks can be played: a level is on and no screen covers it. */
  #live = false;
  #ticking = false;
  #starting = false;
  /** Whether a game has begun, and is neither over nor abandoned. */
  #underWay = false;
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

  get starting() {
    return this.#starting;
  }

  get underWay() {
    return this.#underWay;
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

  /** Opens on the game that the server has under way, paused, or else on the first screen. */
  open(joined) {
    if (joined.over) {
      this.welcome();
    } else {
      this.pause(true);
      this.#begin(joined);
    }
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
      server.quit().then(({ saved }) => showScreen(farewellScreen(saved)), (error) => this.#fail(error));
    }
  }

  end() {
    this.#ended = true;
    this.#setLive(false);
    this.#underWay = false;
    this.#next = null;
    disableButtons();
  }

  async guarded(action) {
    try {
      await action?.();
    } catch (error) {
      if (!this.#ended) {
        this.end();
        this.#fail(error);
      }
    }
  }

  #fail(error) {
    if (error instanceof TakenOver) {
      this.interrupt(takenOverScreen(), () => location.reload());
    } else {
      showScreen(brokenScreen(error));
    }
  }

  /** Starts a game in place of any other. */
  async start(options) {
    if (this.#starting || this.#ended) {
      return;
    }
    const { sound, art } = this.parts;
    this.#starting = true;
    // Any card stays until the board can take keys, which may be after a compile.
    this.#stop(null);
    this.#finish();
    sound.play(art.jingles?.start);
    const answer = await server.start(options);
    this.#starting = false;
    if (!answer.refusal) {
      this.#begin(answer);
    } else if (!this.#ended) {
      this.refuse(refusalScreen(answer.refusal));
    }
  }

  #begin(answer) {
    clearPrinted();
    this.#frame = null;
    this.#underWay = true;
    this.#take(answer);
    if (!answer.over) {
      this.resume();
    }
  }

  abandon() {
    if (this.#underWay) {
      this.#finish();
      this.guarded(server.abandon);
    }
  }

  /** A pause ends with its game. One that is asked for between games holds the next at its start. */
  #finish() {
    if (this.#underWay) {
      this.#underWay = false;
      this.pause(false);
    }
  }

  #setLive(live) {
    this.#live = live;
    showLive(live);
  }

  resume() {
    if (!this.#ended) {
      showScreen(null);
      this.#setLive(true);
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
      showPrinted(answer.printed);
      showHint(answer.hint);
      this.receive(answer);
      if (answer.over) {
        this.#finish();
      }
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
    this.#stop(next);
    showScreen(screen);
  }

  #stop(next) {
    this.#setLive(false);
    this.#next = next;
    this.parts.input.clear();
  }
}
