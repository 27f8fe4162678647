/*
 * Shows the `screens` of an art script, which are {name: screen}. Play opens on `menu`, and an ending opens the screen
 * that is named as its outcome. Every part of a screen is optional, and every box is [left, top, width, height] in the
 * board's units.
 *
 *   paint(pen, {width, height, time, frame})  Covers the board, and is animated. Without it the last frame shows,
 *                                             dimmed. `frame` is the last match's last, and null before any match.
 *   heading, text                             Laid over the board from its top down to the highest button, and shrunk
 *                                             to fit. `text` is [lines], or a function from the frame to them.
 *   settings                                  Under the text: [{option, label, choices: [[value, label], ...]}].
 *   levels                                    Under those: {label}. Offers the levels folder's files and any on disk.
 *   buttons                                   [{label, box, go, options}]. `go` is "play", "quit" or a screen's name.
 *                                             `options` go over the settings for that match only.
 *   keys                                      From a keyboard code, or `any`, to a `go`. `any` leaves out the keys that
 *                                             move the focus or work the control that has it.
 *
 * `screens.play` applies during a match. Its `keys` abandon the match. Its `hover`, {label, box, screen}, is a label
 * that shows that screen's heading and text, and holds the match, while it has the pointer or the focus.
 */

import { byId, element } from "./dom.js";
import { afterQuiet } from "./quiet.js";
import { createSettings } from "./settings.js";

const LINGER_MILLIS = 600;
const SMALLEST_FIT = 0.5;
const MOVES_FOCUS = /^(Tab|Shift|Control|Alt|Meta|F\d)/;
const WORKS_CONTROL = /^(Space|Enter|NumpadEnter|Arrow|Home|End)/;

const percent = (part) => `${part * 100}%`;

function boxed(made, box, board) {
  if (box) {
    const [left, top, width, height] = box.map((length, index) => length / (index % 2 ? board.height : board.width));
    made.classList.add("boxed");
    Object.assign(made.style, { left: percent(left), top: percent(top), width: percent(width) });
    made.style.height = percent(height);
    const letter = Math.min(box[3] * 0.45, (box[2] * 1.35) / made.textContent.length);
    made.style.fontSize = `${(letter / board.height) * 100}cqh`;
  }
  return made;
}

function words({ heading, text = [] }, frame) {
  const lines = typeof text === "function" ? text(frame) : text;
  return [
    ...(heading ? [element("h2", heading)] : []),
    ...(lines.length ? [element("div.lines", ...lines.map((line) => element("p", line)))] : []),
  ];
}

/** All of a sheet's sizes are parts of the board's, so what fits once fits at any size. */
function shrinkToFit(sheet) {
  for (let fit = 1; fit >= SMALLEST_FIT; fit -= 0.05) {
    sheet.style.setProperty("--fit", fit);
    if (sheet.scrollHeight <= sheet.clientHeight) {
      return;
    }
  }
}

function hoverLabel({ label, box, screen }, { game, art, display }, read) {
  const made = boxed(element("button.hover", label), box, game.board);
  const help = element("div.sheet.help");
  help.hidden = true;
  const show = (reading) => () => {
    help.hidden = !reading;
    help.replaceChildren(...(reading ? words(art.screens[screen], display.frame()) : []));
    shrinkToFit(help);
    read(reading);
  };
  // A pointer that merely rests where the label appears has not asked for help.
  made.addEventListener("pointermove", () => help.hidden && show(true)());
  made.addEventListener("focus", show(true));
  ["pointerleave", "blur"].forEach((type) => made.addEventListener(type, show(false)));
  made.addEventListener("pointerdown", (event) => event.preventDefault());
  help.setAttribute("role", "status");
  return [help, made];
}

/** `actions` is {go(where, options), read(reading), guarded(action)}. */
export function createMenus(parts, { go, read, guarded }) {
  const { game, art, display } = parts;
  const root = byId("menu");
  const settings = createSettings(game, guarded);
  let keys = {};
  let lingering = null;
  let cancelWaking = null;

  function replace(name, screen, children, frame) {
    clearTimeout(lingering);
    cancelWaking?.();
    read(false);
    keys = screen.keys ?? {};
    root.inert = false;
    root.dataset.screen = name;
    root.classList.toggle("dimmed", !screen.paint && !["play", "none"].includes(name));
    root.replaceChildren(...children);
    display.cover(screen.paint && ((pen, time) => screen.paint(pen, { ...game.board, time, frame })));
  }

  function button({ label, box, go: where, options }) {
    const made = boxed(element("button.go", label), box, game.board);
    made.dataset.go = where;
    made.addEventListener("click", () => go(where, options));
    return made;
  }

  /** Where any key leaves, no control starts with the focus, or it would keep some keys for itself. */
  const focus = () => ((keys.any ? null : root.querySelector(".go")) ?? root).focus({ preventScroll: true });

  function open(name, screen, frame) {
    const { buttons = [] } = screen;
    const sheet = element("div.sheet", ...words(screen, frame), ...settings.controls(screen, () => shrinkToFit(sheet)));
    sheet.append(...buttons.filter(({ box }) => !box).map(button));
    const tops = buttons.filter(({ box }) => box).map(({ box }) => box[1] / game.board.height);
    sheet.style.height = percent(Math.min(1, ...tops.filter((top) => top > 0.2)));
    replace(name, screen, [sheet, ...buttons.filter(({ box }) => box).map(button)], frame);
    shrinkToFit(sheet);
    focus();
  }

  return {
    open,

    /** Opens the screen of an ending, once the players have seen how it came about. */
    conclude(name, screen, frame) {
      replace("none", { keys: screen.keys }, []);
      root.inert = true;
      lingering = setTimeout(() => {
        open(name, screen, frame);
        root.inert = true;
        cancelWaking = afterQuiet(() => {
          root.inert = false;
          focus();
        });
      }, LINGER_MILLIS);
    },

    play() {
      const { keys: leaving, hover } = art.screens?.play ?? {};
      replace("play", { keys: leaving }, hover ? hoverLabel(hover, parts, read) : []);
      root.focus({ preventScroll: true });
    },

    close: () => replace("none", {}, []),

    settings: settings.chosen,

    claims({ code, repeat, target }) {
      const forControl = target.matches("button, input, select") && WORKS_CONTROL.test(code);
      const mine = root.contains(target) || !forControl;
      const where = (mine && keys[code]) || (!forControl && !MOVES_FOCUS.test(code) && keys.any);
      if (where && !repeat && !root.inert) {
        go(where);
      }
      // A key that is still down from the match must not press the button that has just been given the focus.
      return Boolean(where) || (repeat && forControl && target.matches(".go, #proceed"));
    },
  };
}
