// Fills in the page around the board, and keeps the board painted.

import { byId, element, write } from "./dom.js";

const PRINTED_LINES = 500;
/** From this width over height on, a board leaves room under it for the gauges and the legend. */
const WIDE = 1.5;

const seconds = () => performance.now() / 1000;
const capital = (text) => text[0].toUpperCase() + text.slice(1);

export function showScreen(screen) {
  byId("screen").hidden = !screen;
  byId("screen").dataset.kind = screen?.kind ?? "none";
  const { headline = "", detail = "", stack = [], action = "", saved } = screen ?? {};
  write("headline", headline);
  write("detail", detail);
  write("stack", stack.join("\n"));
  write("proceed-label", action);
  write("saved-path", saved ?? "");
  byId("stack").hidden = stack.length === 0;
  byId("proceed").hidden = !action;
  byId("saved").hidden = !saved;
}

export function showPaused(paused) {
  document.body.classList.toggle("paused", paused);
  byId("paused").hidden = !paused;
  byId("pause").setAttribute("aria-pressed", paused);
}

export const showLive = (live) => document.body.classList.toggle("live", live);

export const showHint = (hint) => write("hint", hint ?? "");

export const focusCard = () => byId("proceed").focus({ preventScroll: true });

export function showMatchSaved(file) {
  write("match-saved-path", file ?? "");
  byId("match-saved").hidden = !file;
}

export const showSeed = ({ solution, seed }) => write("about", `${solution} · seed ${seed}`);

export const showMuted = (muted) => byId("mute").setAttribute("aria-pressed", muted);

export function disableButtons() {
  document.querySelectorAll("#buttons button").forEach((button) => (button.disabled = true));
}

export const clearPrinted = () => byId("printed").replaceChildren();

export function showPrinted(lines) {
  if (lines.length === 0) {
    return;
  }
  const list = byId("printed");
  const following = list.scrollTop + list.clientHeight >= list.scrollHeight - 4;
  for (const { tick, text } of lines.slice(-PRINTED_LINES)) {
    list.appendChild(element("li", text)).dataset.tick = tick;
  }
  [...list.children].slice(0, -PRINTED_LINES).forEach((old) => old.remove());
  if (following) {
    list.scrollTop = list.scrollHeight;
  }
}

/** Dark or white, whichever can be read on a CSS colour. */
function inkOn(colour) {
  const pen = Object.assign(element("canvas").getContext("2d"), { fillStyle: colour });
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 120 ? "#171226" : "#fff";
}

function layOutFree(game, art) {
  const { classList, style } = document.body;
  classList.add("free");
  if (game.board.width / game.board.height >= WIDE) {
    classList.add("wide");
    const panels = ["gauges", "legend"].map((id) => byId(id).parentElement);
    const sideBySide = matchMedia("(width > 56rem)");
    const place = () => (sideBySide.matches ? byId("below").append(...panels) : byId("output").after(...panels));
    sideBySide.addEventListener("change", place);
    place();
  }
  if (art.accent) {
    style.setProperty("--accent", art.accent);
    style.setProperty("--on-accent", inkOn(art.accent));
  }
  ["score", "level", "lives"].forEach((id) => (byId(id).closest("div").hidden = true));
  write("goal", [art.tagline, art.goal].filter(Boolean).join(" "));
  write("stepping", "While paused, keys and clicks count for the next tick.");
}

function describe(game, art) {
  document.title = game.title;
  document.documentElement.style.setProperty("--aspect", game.board.width / game.board.height);
  write("title", game.title);
  showSeed(game);
  write("level", game.level);
  if (game.board.grid) {
    Renderer.icon(byId("hero"), game, art, art.hero);
  } else {
    layOutFree(game, art);
  }
  for (const { keys, action } of art.controls ?? []) {
    byId("controls").append(element("dt", ...keys.map((key) => element("kbd", key))), element("dd", action));
  }
  for (const hint of document.querySelectorAll("button kbd")) {
    hint.hidden = [hint.textContent, `Key${hint.textContent}`].some((code) => code in art.keys);
  }
  for (const { id, label } of game.sprites.filter((sprite) => !sprite.decoration).toReversed()) {
    const picture = element("canvas");
    byId("legend").append(element("li", picture, capital(label)));
    Renderer.icon(picture, game, art, id);
  }
}

/** Adds a line for each gauge, since what a hud paints is no text. Returns the function that fills them all in. */
function counters(game, art) {
  const gauges = game.gauges.map(({ id, label }) => {
    const unit = art.units?.[id];
    const name = capital(label.replace(/^the /, "")) + (unit ? `, in ${unit}` : "");
    const row = byId("gauges").appendChild(element("div", element("dt", name), element("dd", "–")));
    row.dataset.gauge = id;
    return { id, row };
  });
  byId("gauges").parentElement.hidden = gauges.length === 0;
  return (frame) => {
    write("score", frame.score.toLocaleString("en"));
    write("level", frame.level);
    write("lives", frame.lives);
    write("tick", frame.tick);
    write("status", frame.text);
    // Not every game on a free board keeps a score.
    byId("score").parentElement.toggleAttribute("hidden", !game.board.grid && frame.score === 0);
    gauges.forEach(({ id, row }) => write(row.lastChild, frame.values[id] ?? "–"));
  };
}

/** Gives {show(frame), frame(), cover(paint)}. While there is a `paint(pen, seconds)`, it takes the board's place. */
export function openDisplay(game, art) {
  describe(game, art);
  const count = counters(game, art);
  const view = Renderer.view(byId("board"), game, art);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const players = game.board.grid ? art.cast : [];
  const cast = players.map((sprite) => ({ sprite, picture: byId("cast").appendChild(element("canvas")) }));
  cast.forEach(({ sprite, picture }) => picture.classList.toggle("hero", sprite === art.hero));
  let shown = null;
  let cover = null;
  let painted = null;

  function paint() {
    requestAnimationFrame(paint);
    const calm = reducedMotion.matches;
    const { kind } = byId("screen").dataset;
    const scene = [calm, kind, shown, cover, innerWidth, innerHeight];
    if (calm && scene.every((part, index) => part === painted?.[index])) {
      return;
    }
    painted = scene;
    const time = calm ? 0 : seconds();
    if (cover) {
      view.cover((pen) => cover(pen, time));
    } else {
      view.paint(seconds(), calm);
    }
    if (kind === "title" || kind === "won") {
      const pose = { time, status: kind === "won" ? "FINISHED_LEVEL" : "CONTINUE_GAME" };
      cast.forEach(({ sprite, picture }, id) => Renderer.icon(picture, game, art, sprite, { ...pose, id }));
    }
  }
  requestAnimationFrame(paint);

  return {
    show(frame) {
      shown = frame;
      view.advance(frame, seconds());
      count(frame);
    },
    frame: () => shown,
    cover: (paintAll) => (cover = paintAll),
  };
}
