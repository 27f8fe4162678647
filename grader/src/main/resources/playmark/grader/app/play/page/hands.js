/**
 * Collects what the players' hands do between two ticks on a free board. Presses keep their order, and one that is over
 * before the tick is not lost. A key's second press, or a second click, waits for the next tick.
 */
export function createHands() {
  /** From keyboard code to the game's key. */
  const down = new Map();
  let presses = [];
  let clicks = [];
  let place = null;
  /** The inputs of the single ticks that have been asked for, as they were at the time. */
  let steps = [];

  function take() {
    const repeat = presses.findIndex((key, index) => presses.indexOf(key) < index);
    const pressed = presses.splice(0, repeat < 0 ? presses.length : repeat);
    const click = clicks.shift();
    const held = [...new Set(down.values())];
    const pointer = place && { ...(click ?? place), clicked: Boolean(click) };
    return { pressed, held, pointer };
  }

  const goesOn = (before, input) =>
    input.pressed.length === 0 &&
    JSON.stringify([input.held, input.pointer]) ===
      JSON.stringify([before.held, before.pointer && { ...before.pointer, clicked: false }]);

  return {
    press(code, key) {
      down.set(code, key);
      presses.push(key);
    },

    release: (code) => down.delete(code),

    releaseAll: () => down.clear(),

    point(where) {
      place = where;
    },

    click(where) {
      place = where;
      clicks.push(where);
    },

    clear() {
      down.clear();
      [presses, clicks, steps] = [[], [], []];
    },

    step: () => steps.push(take()),

    isWaiting: () => steps.length > 0,

    /** The input for the next tick. */
    take,

    /** The oldest step, with as many of those after it as add nothing new. */
    takeStep(most) {
      const first = steps.shift();
      let ticks = 1;
      for (; ticks < most && steps.length > 0 && goesOn(first, steps[0]); ticks++) {
        steps.shift();
      }
      return { ...first, ticks };
    },
  };
}

/** Tells `hands` where the pointer is, to a tenth of the board's unit, and of each click on the board itself. */
export function followPointer(canvas, board, hands) {
  function place({ clientX, clientY }) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const along = (part, size) => Math.round(Math.min(1, Math.max(0, part)) * size * 10) / 10;
    return { x: along((clientX - left) / width, board.width), y: along((clientY - top) / height, board.height) };
  }
  canvas.parentElement.addEventListener("pointermove", (event) => hands.point(place(event)));
  canvas.addEventListener("pointerdown", (event) => event.button === 0 && hands.click(place(event)));
}
