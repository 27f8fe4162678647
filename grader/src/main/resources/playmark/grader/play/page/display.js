// Everything that writes to the page. What a solution says goes in as text, never as markup.

const PRINTED_LINES = 500;

const byId = (id) => document.getElementById(id);
const seconds = () => performance.now() / 1000;

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function write(id, value) {
  if (byId(id).textContent !== String(value)) {
    byId(id).textContent = value;
  }
}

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

export const showMuted = (muted) => byId("mute").setAttribute("aria-pressed", muted);

export const disableButtons = () => document.querySelectorAll("button").forEach((button) => (button.disabled = true));

export const clearPrinted = () => byId("printed").replaceChildren();

export function showPrinted(lines, tick) {
  if (lines.length === 0) {
    return;
  }
  const list = byId("printed");
  const following = list.scrollTop + list.clientHeight >= list.scrollHeight - 4;
  for (const line of lines.slice(-PRINTED_LINES)) {
    list.appendChild(element("li", line)).dataset.tick = tick;
  }
  [...list.children].slice(0, -PRINTED_LINES).forEach((old) => old.remove());
  if (following) {
    list.scrollTop = list.scrollHeight;
  }
}

function describe(game, art) {
  document.title = game.title;
  document.documentElement.style.setProperty("--aspect", game.board.width / game.board.height);
  write("title", game.title);
  write("about", `${game.solution} · seed ${game.seed}`);
  write("level", game.level);
  for (const { keys, action } of art.controls) {
    byId("controls").append(element("dt", ...keys.map((key) => element("kbd", key))), element("dd", action));
  }
  for (const { id, label } of game.sprites.toReversed()) {
    const picture = element("canvas");
    byId("legend").append(element("li", picture, label[0].toUpperCase() + label.slice(1)));
    Renderer.icon(picture, game, art, id);
  }
  Renderer.icon(byId("hero"), game, art, art.hero);
}

/** Fills the page in for a game and keeps its board painted. Returns the function that shows a frame. */
export function openDisplay(game, art) {
  describe(game, art);
  const view = Renderer.view(byId("board"), game, art);
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const cast = art.cast.map((sprite) => ({ sprite, picture: byId("cast").appendChild(element("canvas")) }));
  cast.forEach(({ sprite, picture }) => picture.classList.toggle("hero", sprite === art.hero));
  let shown = null;
  let painted = null;

  function paint() {
    requestAnimationFrame(paint);
    const calm = reducedMotion.matches;
    const { kind } = byId("screen").dataset;
    const scene = [calm, kind, shown, innerWidth, innerHeight];
    if (calm && scene.every((part, index) => part === painted?.[index])) {
      return;
    }
    painted = scene;
    view.paint(seconds(), calm);
    if (kind === "title" || kind === "won") {
      const pose = { time: calm ? 0 : seconds(), status: kind === "won" ? "FINISHED_LEVEL" : "CONTINUE_GAME" };
      cast.forEach(({ sprite, picture }, id) => Renderer.icon(picture, game, art, sprite, { ...pose, id }));
    }
  }
  requestAnimationFrame(paint);

  return (frame) => {
    shown = frame;
    view.advance(frame, seconds());
    write("score", frame.score.toLocaleString("en"));
    write("level", frame.level);
    write("lives", frame.lives);
    write("tick", frame.tick);
    write("status", frame.text);
  };
}
