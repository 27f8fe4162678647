"use strict";

// Turns a failure's frames into a player, the first time that it is unfolded.
(() => {
  const { Comparison, Renderer, playmarkArt: art } = globalThis;
  const game = JSON.parse(document.getElementById("replay:game").textContent);
  const { grid } = game.board;
  const SIDES = ["Expected", "Yours"];
  const MISSING = { shape: "box", colour: "#ffd84d", dashed: true };
  const EXTRA = { shape: "circle", colour: "#ff7ad9" };
  const DECORATIONS = new Set(game.sprites.filter((sprite) => sprite.decoration).map((sprite) => sprite.id));
  const DITTO = "^";
  const LONGEST_PLAY_SECONDS = 20;
  const SLOWEST_TICKS_A_SECOND = 6;

  const copy = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);
  const percent = (part) => `${part * 100}%`;
  const spelt = (text) =>
    text.replace(/[\p{Cc}\p{Cf}]/gu, (c) => `<U+${c.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}>`);

  function element(tag, text, style = {}) {
    const made = document.createElement(tag);
    made.textContent = spelt(text);
    Object.assign(made.style, style);
    return made;
  }

  function numberAxis(axis, edge, from, length) {
    const every = length <= 16 ? 1 : Math.ceil(length / 50) * 5;
    const values = Array.from({ length }, (_, i) => from + i).filter((value) => value % every === 0);
    const label = (value) => element("span", String(value), { [edge]: percent((value - from + 0.5) / length) });
    axis.replaceChildren(...values.map(label));
  }

  /** Whether a fact says nothing of this game, and so is shown only where it differs. */
  function isIdle(name, value) {
    const unused = { lives: value, level: value, status: value, score: "0", text: "" };
    return value === { status: "CONTINUE_GAME", music: "none", ended: "none", ...(grid ? {} : unused) }[name];
  }

  function gaugeRow({ id, label }) {
    const row = element("div", "");
    row.dataset.fact = id;
    row.append(element("dt", Comparison.capital(label.replace(/^the /, ""))), element("dd", ""));
    return row;
  }

  function showFacts(facts, step, index, subject) {
    const frame = step.frames[index];
    facts.querySelector("dl").hidden = !frame;
    for (const row of frame ? facts.querySelectorAll("[data-fact]") : []) {
      const name = row.dataset.fact;
      const value = Comparison.fact(frame, name);
      const differs = step.facts.includes(name);
      row.classList.toggle("differs", differs);
      row.classList.toggle("aside", name !== subject);
      row.hidden = !differs && isIdle(name, value);
      const other = differs && name === "text" ? step.frames[1 - index].text : value;
      const [start, middle, end] = Comparison.split(value, other);
      row.lastElementChild.replaceChildren(spelt(start), middle && element("mark", middle), spelt(end));
    }
  }

  function absence(frames, step, index) {
    const whose = index === 0 ? "The expected game" : "Your game";
    if (frames.length === 0) {
      return `${whose} showed nothing.`;
    }
    const last = frames.at(-1).tick;
    return last < step.tick || (last === step.tick && step.init)
      ? `${whose} went no further than tick ${last}.`
      : `${whose} did not start a level here.`;
  }

  /** Held still, an animation passes for the object that it shows leaving. */
  const withoutDecorations = (frame) => ({
    ...frame,
    objects: frame.objects.filter((object) => !DECORATIONS.has(object.sprite)),
  });

  /** One game's board and values. Returns the function that shows a step on them. */
  function side(player, frames, index, subject) {
    const figure = player.querySelector(".sides").appendChild(copy("replay:board"));
    const facts = player.querySelector(".facts").appendChild(copy("replay:facts"));
    const canvas = figure.querySelector("canvas");
    const absent = facts.querySelector(".absent");
    const view = Renderer.view(canvas, game, art);
    figure.querySelector("figcaption").textContent = SIDES[index];
    facts.querySelector(".whose").textContent = SIDES[index];
    facts.querySelector("[data-fact=sounds]").before(...game.gauges.map(gaugeRow));
    return (step, previous, crop, playing) => {
      figure.style.setProperty("--shape", crop.width / crop.height);
      if (grid) {
        numberAxis(figure.querySelector(".x"), "left", crop.x, crop.width);
        numberAxis(figure.querySelector(".y"), "bottom", crop.y, crop.height);
      }
      const mark = (style) => (object) => ({ ...object, id: undefined, ...style, faint: object.sprite !== subject });
      const { missing, extra } = Comparison.marked(step, subject);
      const marks = [...missing.map(mark(MISSING)), ...(index === 1 ? extra : []).map(mark(EXTRA))];
      marks.sort((a, b) => b.faint - a.faint);
      const frame = step.shown[index] ?? { level: 0, objects: [] };
      view.draw(playing ? frame : withoutDecorations(frame), { previous: previous?.shown[index], marks, crop });
      canvas.setAttribute("aria-label", `${SIDES[index]}: the board at tick ${step.tick}`);
      figure.classList.toggle("stopped", !step.frames[index]);
      absent.hidden = Boolean(step.frames[index]);
      absent.textContent = absent.hidden ? "" : absence(frames, step, index);
      showFacts(facts, step, index, subject);
    };
  }

  function markTrack(track, steps, { wrong, tick, subject }) {
    const at = (index) => index / Math.max(1, steps.length - 1);
    function markRuns(className, holds) {
      for (let from = 0; from < steps.length; from++) {
        const start = from;
        while (from < steps.length && holds(steps[from])) {
          from++;
        }
        if (from > start) {
          const run = element("i", "", { left: percent(at(start)), width: percent(at(from - 1) - at(start)) });
          track.append(Object.assign(run, { className }));
        }
      }
    }
    markRuns("aside", (step) => step.differs);
    markRuns("main", (step) => Comparison.bearsOn(step, subject));
    const button = track.querySelector(".failure");
    button.textContent = `fails at ${tick}`;
    button.style.left = percent(at(wrong));
  }

  function sentences(step, sides, subject) {
    if (sides[0].length === 0) {
      return [element("li", "There is no expected game to compare with.")];
    }
    const lone = step.frames.indexOf(undefined);
    const found =
      lone < 0 ? Comparison.words(step, subject, game) : [{ main: true, text: absence(sides[lone], step, lone) }];
    const overInBoth = step.frames.every((frame) => frame?.outcome);
    if (step.facts.length > 0 && step.missing.length + step.extra.length === 0 && !overInBoth) {
      found.push({ main: false, text: "Nothing differs on the board itself." });
    }
    const items = found.map(({ main, text }) =>
      Object.assign(element("li", text), { className: main ? "main" : "aside" }),
    );
    return items.length ? items : [element("li", "The two games are the same on this tick.")];
  }

  /** `line` has the keys that were pressed, and then whatever else the hands did, each after a semicolon. */
  function inputWords(line) {
    const [key, ...others] = line?.split(";") ?? [];
    const rest = others.join(", ");
    if (key) {
      return ["Key: ", element("kbd", key), rest && `, ${rest}`];
    }
    return key === undefined ? [] : [Comparison.capital(rest || "no key")];
  }

  /** Stepping, playing and scrubbing. The scrubber holds the position, and `show` draws whatever it holds. */
  function control(player, { count, wrong, opening, first, onset }, show) {
    const find = (selector) => player.querySelector(selector);
    const range = Object.assign(find("[type=range]"), { max: count - 1 });
    // A grid's ticks are each worth seeing, while free movement looks right only at its own pace.
    const leisurely = Math.max(SLOWEST_TICKS_A_SECOND, count / LONGEST_PLAY_SECONDS);
    const pace = Math.min(game.board.ticksPerSecond, grid ? leisurely : Infinity);
    const position = () => range.valueAsNumber;
    let timer = null;
    let shownAt = 0;

    function setPlaying(playing) {
      if (playing && timer) {
        return;
      }
      clearInterval(timer);
      shownAt = performance.now();
      timer = playing ? setInterval(advance, 1000 / pace) : null;
      find(".play").textContent = playing ? "Pause" : "Play";
      find(".words").setAttribute("aria-live", playing ? "off" : "polite");
    }
    function go(index, playing = false) {
      setPlaying(playing);
      range.value = Math.max(0, Math.min(count - 1, index));
      show(position(), playing);
    }
    function advance() {
      // On a free board, ticks that there was no time to draw are skipped, though never the failure.
      const ticks = grid ? 1 : Math.round(((performance.now() - shownAt) * pace) / 1000);
      shownAt += (ticks * 1000) / pace;
      const next = Math.min(position() + ticks, position() < wrong ? wrong : Infinity);
      if (ticks === 0) {
        return;
      }
      go(next, next !== wrong && next < count - 1 && !player.closest("details:not([open])"));
    }
    // Playing from the failure shows how it came about, and stops there again.
    const toggle = () => go(!timer && [wrong, count - 1].includes(position()) ? 0 : position(), !timer);

    range.addEventListener("input", () => go(position()));
    find(".back").addEventListener("click", () => go(position() - 1));
    find(".forward").addEventListener("click", () => go(position() + 1));
    find(".failure").addEventListener("click", () => go(wrong));
    find(".first").addEventListener("click", () => go(first));
    find(".onset").addEventListener("click", () => go(onset));
    find(".play").addEventListener("click", toggle);
    player.closest(".check").addEventListener("keydown", (event) => {
      const stride = event.shiftKey ? 10 : 1;
      const inside = player.contains(event.target);
      const action = {
        arrowleft: () => go(position() - stride),
        arrowright: () => go(position() + stride),
        f: () => go(wrong),
        home: inside && (() => go(0)),
        end: inside && (() => go(count - 1)),
        " ": inside && !event.target.matches("button, [type=checkbox]") && toggle,
      }[event.key.toLowerCase()];
      if (action && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        action();
      }
    });
    const redraw = () => player.clientWidth > 0 && show(position(), Boolean(timer));
    find(".whole").addEventListener("change", redraw);
    addEventListener("resize", redraw);
    go(opening);
  }

  /** A scenario may look only some ticks after its subject went wrong. `telling` is the terminal's step for that. */
  function offerJumps(player, steps, { wrong, opening, telling, subject }) {
    const bears = (step) => Comparison.bearsOn(step, subject);
    const starts = (index) =>
      index === 0 ? steps[0].tick === 0 : steps[index - 1].tick >= steps[index].tick - 1 && !bears(steps[index - 1]);
    const first = steps.findIndex((step) => step.differs);
    // The terminal may keep to the failure's own tick, though the difference began before it.
    let onset = Math.min(telling, opening);
    while (telling === wrong && onset > 0 && bears(steps[onset]) && bears(steps[onset - 1])) {
      onset--;
    }
    Object.assign(player.querySelector(".first"), {
      hidden: first < 0,
      textContent: `First difference: ${steps[first]?.tick}`,
    });
    Object.assign(player.querySelector(".onset"), {
      hidden: onset >= wrong || onset === first || !bears(steps[onset]),
      textContent: `Failure shows ${starts(onset) ? "from" : "at"} ${steps[onset].tick}`,
    });
    return { first, onset };
  }

  function heading(step, index, { wrong, opening, tick }) {
    const when = `Tick ${step.tick}${step.init ? ", after init" : ""}`;
    if (index === wrong) {
      return `${when}: ${step.tick < tick ? "before the failure" : "the failure"}`;
    }
    return index === opening ? `${when}: a difference (it fails on tick ${tick})` : when;
  }

  function build(holder) {
    const { subject } = holder.dataset;
    const [tick, telling, first, end] = ["tick", "telling", "first", "end"].map((name) => Number(holder.dataset[name]));
    const inputs = [];
    holder.dataset.keys.split("\n").forEach((line) => inputs.push(line === DITTO ? inputs.at(-1) : line));
    const sides = JSON.parse(holder.querySelector("script").textContent).map((replay) => Renderer.decode(replay));
    const earlier = JSON.parse(holder.dataset.earlier);
    const steps = Comparison.steps(sides, (each) => each >= first || earlier.includes(each), game);
    const wrong = Comparison.wrongStep(steps, tick, subject);
    const told = Comparison.wrongStep(steps, telling, subject);
    const opening = Comparison.openingStep(steps, wrong, told, subject);
    const whole = { x: 0, y: 0, width: game.board.width, height: game.board.height };
    const used = grid
      ? Comparison.crop(steps, subject, game.board, (sprite) => art.sprites[sprite]?.fixed)
      : Comparison.closeUp(steps[opening], subject, game.board);

    const player = copy("replay:player");
    const find = (selector) => player.querySelector(selector);
    holder.replaceChildren(player);
    player.classList.toggle("free", !grid);
    find(".whole").checked = !grid;
    const boards = sides.map((frames, index) => side(player, frames, index, subject));
    markTrack(find(".track"), steps, { wrong, tick, subject });
    find("label").hidden = used.width === whole.width && used.height === whole.height;
    if (first > 0 || steps.at(-1).tick < end) {
      const also = earlier.length > 0 ? ", and those on which the games parted" : "";
      const held = `Ticks ${first} to ${steps.at(-1).tick} of ${end}${also}.`;
      find(".part").textContent = `${held} Grade this scenario alone for more.`;
    }

    const jumps = offerJumps(player, steps, { wrong, opening, telling: told, subject });
    control(player, { count: steps.length, wrong, opening, ...jumps }, (index, playing) => {
      const step = steps[index];
      const when = heading(step, index, { wrong, opening, tick });
      boards.forEach((board) => board(step, steps[index - 1], find(".whole").checked ? whole : used, playing));
      find("[type=range]").setAttribute("aria-valuetext", when);
      find(".when").textContent = when;
      find(".key").replaceChildren(...inputWords(step.init ? undefined : inputs[step.tick - first - 1]));
      find(".differences").replaceChildren(...sentences(step, sides, subject));
    });
  }

  function buildUnfolded() {
    for (const data of document.querySelectorAll(".check[open] .replay > script")) {
      if (!data.closest("details:not([open])")) {
        build(data.parentElement);
      }
    }
  }

  document.addEventListener("toggle", buildUnfolded, true);
  document.addEventListener("unfolded", buildUnfolded);
  buildUnfolded();
})();
