/**
 * Turns presses into at most one key a tick, for a grid. Presses wait their turn, so a quick pair is not lost. A held
 * key repeats by ticks, whatever the system's rate, and only when no press waits, so it stops when it is released.
 */
export function createInput({ keys = [], afterTicks, everyTicks } = {}) {
  let waiting = [];
  let held = [];
  let ticksToRepeat = 0;

  return {
    /** Queues one tick with this key. */
    tap(key) {
      waiting.push(key);
    },

    /** Queues one tick with no key. */
    step() {
      waiting.push(null);
    },

    hold(code, key) {
      if (keys.includes(key)) {
        held = [...held.filter((each) => each.code !== code), { code, key }];
        ticksToRepeat = afterTicks;
      }
    },

    release(code) {
      held = held.filter((each) => each.code !== code);
    },

    releaseAll() {
      held = [];
    },

    clear() {
      waiting = [];
      held = [];
    },

    isWaiting: () => waiting.length > 0,

    /** The keys for the next tick. */
    take() {
      const repeatIsDue = ticksToRepeat-- <= 0;
      if (waiting.length > 0) {
        return [waiting.shift()].filter((key) => key !== null);
      }
      if (held.length > 0 && repeatIsDue) {
        ticksToRepeat = everyTicks - 1;
        return [held.at(-1).key];
      }
      return [];
    },
  };
}
