// The course of a game on a grid: title, play, the cards between lives and levels, and the end.

import { finalScreen, interludeScreen, titleScreen } from "./screens.js";
import { Session } from "./session.js";

/** Long enough for the sound of the last tick to finish. */
const JINGLE_WAIT_SECONDS = 0.9;

const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

export class Campaign extends Session {
  welcome() {
    this.interrupt(titleScreen(this.parts.game, this.parts.art), () => this.start());
  }

  refuse(screen) {
    this.interrupt({ ...screen, action: "Play again" }, () => this.start());
  }

  press(code, key) {
    this.parts.input.tap(key);
    if (!this.paused) {
      this.parts.input.hold(code, key);
    }
    this.run();
  }

  pause(paused) {
    this.parts.input.releaseAll();
    super.pause(paused);
  }

  async playWhile(wanted) {
    const { game, input } = this.parts;
    let due = performance.now();
    while (wanted()) {
      await this.tick({ pressed: input.take() });
      // A slow tick slows the game: racing to catch up would kill the player unseen.
      due = Math.max(due + 1000 / game.board.ticksPerSecond, performance.now());
      if (this.paused) {
        due = performance.now();
      } else {
        await sleep(due - performance.now());
      }
    }
  }

  receive(answer) {
    const { sound, art } = this.parts;
    const [first, next] = answer.frames;
    if (first) {
      this.show(first);
    }
    if (answer.over) {
      const screen = finalScreen(answer, next ?? this.frame);
      sound.play(art.jingles?.[screen.kind], JINGLE_WAIT_SECONDS);
      this.interrupt(screen, () => this.start());
    } else if (next) {
      this.interrupt(interludeScreen(first, next), () => {
        this.show(next);
        this.resume();
      });
    }
  }
}
