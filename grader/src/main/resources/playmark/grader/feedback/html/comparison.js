"use strict";

// Lines up two games tick by tick and says how they differ. It touches no page.
globalThis.Comparison = (() => {
  const FACTS = {
    score: "The score",
    lives: "The number of lives",
    level: "The level",
    status: "The returned status",
    music: "The music",
    ended: "The outcome",
  };
  const MOST_NAMED = 4;
  const MOST_MARKED = 12;
  /** As a part of the board. */
  const CLOSE_UP_MARGIN = 0.4;

  const rounded = (value) => (value === null ? "?" : Math.round(value * 1000) / 1000);
  const place = ({ x, y }) => `(${rounded(x)}, ${rounded(y)})`;
  const capital = (text) => text[0].toUpperCase() + text.slice(1);

  // An object that does not change is the same object from frame to frame.
  const identities = new WeakMap();
  function identity(object) {
    if (!identities.has(object)) {
      const { sprite, x, y, width, height, angle, variant, mirrored } = object;
      identities.set(object, [sprite, x, y, width, height, angle, variant, mirrored].join());
    }
    return identities.get(object);
  }

  /** A name that is none of the others is a gauge's. */
  function fact(frame, name) {
    const worded = { sounds: frame.sounds.toSorted().join(", "), music: frame.music, ended: frame.outcome };
    if (Object.hasOwn(worded, name)) {
      return worded[name] || "none";
    }
    return String(name === "text" || Object.hasOwn(FACTS, name) ? frame[name] : (frame.values[name] ?? "not shown"));
  }

  /** The ways in which two objects of one sprite differ by more than the tolerance. */
  function unlike(a, b, tolerance) {
    const far = (...names) => names.some((name) => a[name] !== b[name] && !(Math.abs(a[name] - b[name]) <= tolerance));
    const turn = Math.abs(a.angle - b.angle) % 360;
    return [
      (far("x", "y") || [a, b].some(({ x, y }) => x === null || y === null)) && "place",
      far("width", "height") && "size",
      Math.min(turn, 360 - turn) > tolerance && "angle",
      a.variant !== b.variant && "variant",
      a.mirrored !== b.mirrored && "mirrored",
    ].filter(Boolean);
  }

  /** The objects that `others` has no exact match for. Ids are not compared: students create objects in any order. */
  function unmatched(objects, others) {
    const left = new Map();
    others.map(identity).forEach((key) => left.set(key, (left.get(key) ?? 0) + 1));
    return objects.filter((object) => {
      const key = identity(object);
      left.set(key, (left.get(key) ?? 0) - 1);
      return left.get(key) < 0;
    });
  }

  function compareObjects(frames, game) {
    const decorations = game.sprites.filter((sprite) => sprite.decoration).map((sprite) => sprite.id);
    const [expected, actual] = frames.map(({ objects }) => objects.filter((one) => !decorations.includes(one.sprite)));
    const extra = unmatched(actual, expected);
    const missing = unmatched(expected, actual).filter((object) => {
      const alike = (other) => other.sprite === object.sprite && !unlike(object, other, game.board.tolerance).length;
      const match = extra.findIndex(alike);
      return match < 0 || !extra.splice(match, 1);
    });
    return { missing, extra };
  }

  function compare([expected, actual], game) {
    const none = { missing: [], extra: [], facts: [] };
    if (!expected || !actual) {
      return none;
    }
    const names = [...Object.keys(FACTS), ...game.gauges.map((gauge) => gauge.id), "text", "sounds"];
    // What is left on the board of a match that is over is not graded.
    const objects = expected.outcome && actual.outcome ? none : compareObjects([expected, actual], game);
    return { ...objects, facts: names.filter((name) => fact(expected, name) !== fact(actual, name)) };
  }

  /** A step for each move and each init that either game made. A side that did not make it has no frame there. */
  function steps(sides, hasTick, game) {
    const order = (frame) => frame.tick * 2 + Number(frame.init);
    const byOrder = sides.map((frames) => new Map(frames.map((frame) => [order(frame), frame])));
    const wanted = sides.flat().filter((frame) => hasTick(frame.tick));
    const orders = [...new Set(wanted.map(order))].sort((a, b) => a - b);
    const compared = sides.every((frames) => frames.length > 0);
    return orders.map((each) => {
      const frames = byOrder.map((side) => side.get(each));
      const found = compare(frames, game);
      const lone = compared && frames.includes(undefined);
      const differs = lone || Object.values(found).some((list) => list.length > 0);
      const shown = frames.map((frame, side) => frame ?? sides[side].findLast((earlier) => order(earlier) < each));
      return { tick: Math.floor(each / 2), init: each % 2 === 1, frames, shown, lone, differs, ...found };
    });
  }

  /** Whether a step differs in what the failure is about, or one of the games never made it. */
  const bearsOn = (step, subject) => step.lone || differsIn(step, subject);

  const differsIn = (step, subject) =>
    step.facts.includes(subject) || [...step.missing, ...step.extra].some((object) => object.sprite === subject);

  /** A tick on which a life is lost has two steps, and the failure is in the one where its subject differs. */
  function wrongStep(all, tick, subject) {
    const nearest = all.findLast((step) => step.tick <= tick) ?? all[0];
    const candidates = all.filter((step) => step.tick === nearest.tick);
    const about = (step) => differsIn(step, subject);
    return all.indexOf(candidates.find(about) ?? candidates.find((step) => step.differs) ?? candidates[0]);
  }

  /** A scenario may fail on a tick that shows nothing wrong. A replay then opens on the nearest that does. */
  function openingStep(all, wrong, telling, subject) {
    const upToFailure = all.slice(0, wrong + 1).reverse();
    const step =
      [all[wrong], all[telling], ...upToFailure].find((each) => bearsOn(each, subject)) ??
      [...upToFailure, ...all].find((each) => each.differs);
    return step ? all.indexOf(step) : wrong;
  }

  /** When much differs, marks on all of it would hide the one that matters. */
  function marked({ missing, extra }, subject) {
    const few = missing.length + extra.length <= MOST_MARKED;
    const keep = (objects) => objects.filter((object) => few || object.sprite === subject);
    return { missing: keep(missing), extra: keep(extra) };
  }

  function places(objects) {
    const more = objects.length - MOST_NAMED;
    return objects.slice(0, MOST_NAMED).map(place).join(", ") + (more > 0 ? ` and ${more} more` : "");
  }

  const ASPECTS = {
    place: ["is at", place],
    size: ["measures", ({ width, height }) => `${rounded(width)} by ${rounded(height)}`],
    angle: ["is turned by", ({ angle }) => `${rounded(angle)}°`],
    variant: ["is", ({ variant }) => variant || "plain"],
    mirrored: ["is", ({ mirrored }) => (mirrored ? "mirrored" : "not mirrored")],
  };

  function pairWords(label, expected, actual, aspects) {
    const [yours, wanted] = [actual, expected].map((object) => aspects.map((aspect) => ASPECTS[aspect][1](object)));
    const where = aspects.includes("place") ? "" : ` at ${place(actual)}`;
    const claims = aspects.map((aspect, index) => `${ASPECTS[aspect][0]} ${yours[index]}`);
    return `Your ${label}${where} ${claims.join(" and ")}; expected ${wanted.join(" and ")}.`;
  }

  function spriteWords(label, missing, extra, { tolerance }) {
    if (missing.length === 1 && extra.length === 1) {
      return pairWords(label, missing[0], extra[0], unlike(missing[0], extra[0], tolerance));
    }
    // Places alone would not tell apart objects that are where they should be, but do not look as they should.
    const twins = missing.map((one) => extra.find((other) => !unlike(one, other, tolerance).includes("place")));
    if (missing.length === extra.length && twins.every(Boolean)) {
      const others = missing.length === 2 ? "1 more differs" : `${missing.length - 1} more differ`;
      return `${pairWords(label, missing[0], twins[0], unlike(missing[0], twins[0], tolerance))} ${others} in look.`;
    }
    const lacks = missing.length ? `Missing from yours: ${label} at ${places(missing)}. ` : "";
    return (lacks + (extra.length ? `Only in yours: ${label} at ${places(extra)}.` : "")).trim();
  }

  function commonStart(a, b) {
    let length = 0;
    while (length < a.length && a[length] === b[length]) {
      length++;
    }
    return length;
  }

  /** A text in three pieces: how it starts like the other, what differs, and how it ends like the other. */
  function split(text, other) {
    const start = commonStart(text, other);
    const backwards = (whole) => whole.slice(start).split("").reverse();
    const end = text.length - commonStart(backwards(text), backwards(other));
    return [text.slice(0, start), text.slice(start, end), text.slice(end)];
  }

  function factWords(name, [expected, actual], game) {
    if (name === "text") {
      return `The status line differs from character ${commonStart(expected.text, actual.text) + 1}.`;
    }
    const label = FACTS[name] ?? game.gauges.find((gauge) => gauge.id === name)?.label;
    const start = name === "sounds" ? "Your sounds:" : `${capital(label)} is`;
    return `${start} ${fact(actual, name)}; expected ${fact(expected, name)}.`;
  }

  /** Each difference of a step as a sentence, with the failure's subject first. */
  function words(step, subject, game) {
    const sprites = new Set([...step.missing, ...step.extra].map((object) => object.sprite));
    const ofSprites = [...sprites].map((id) => {
      const label = game.sprites.find((sprite) => sprite.id === id)?.label ?? id;
      const only = (objects) => objects.filter((object) => object.sprite === id);
      return { main: id === subject, text: spriteWords(label, only(step.missing), only(step.extra), game.board) };
    });
    const ofFacts = step.facts.map((name) => ({ main: name === subject, text: factWords(name, step.frames, game) }));
    return [...ofSprites, ...ofFacts].sort((a, b) => b.main - a.main);
  }

  /** A sprite that is only ever in one place, far from all that happens, is not worth shrinking the picture for. */
  function inUse(all, subject, reach, isScenery) {
    const distinct = (objects) => [...new Map(objects.map((object) => [identity(object), object])).values()];
    const frames = all.flatMap((step) => step.frames).filter(Boolean);
    const figures = distinct(frames.flatMap((frame) => frame.objects.filter((object) => !isScenery(object.sprite))));
    const counts = new Map();
    figures.forEach(({ sprite }) => counts.set(sprite, (counts.get(sprite) ?? 0) + 1));
    const alone = ({ sprite }) => sprite !== subject && counts.get(sprite) === 1;
    const core = [
      ...distinct(all.flatMap((step) => Object.values(marked(step, subject)).flat())),
      ...figures.filter((one) => !alone(one)),
    ];
    const near = (one) => core.length === 0 || core.some(({ x, y }) => Math.hypot(x - one.x, y - one.y) <= reach);
    return [...core, ...figures.filter(alone).filter(near)];
  }

  /** The part of the board where anything happens, with a margin, and never so small that it loses its bearings. */
  function crop(all, subject, board, isScenery) {
    const active = inUse(all, subject, board.width / 2, isScenery);
    const span = (axis, size, least) => {
      const values = active.map((object) => object[axis]).filter(Number.isFinite);
      const low = Math.floor(values.reduce((a, b) => Math.min(a, b), size)) - 1;
      const high = Math.ceil(values.reduce((a, b) => Math.max(a, b), 0)) + 2;
      const length = values.length ? Math.min(size, Math.max(high - low, Math.ceil(least))) : size;
      return [Math.max(0, Math.min(size - length, Math.floor((low + high - length) / 2))), length];
    };
    const [y, height] = span("y", board.height, board.height / 3);
    const [x, width] = span("x", board.width, Math.max(board.width * 0.6, height * 1.5));
    return { x, y, width, height };
  }

  /** For a free board: a closer look at what differs in one step, or the whole board if that is spread out. */
  function closeUp(step, subject, board) {
    const all = Object.values(marked(step, subject)).flat();
    const main = all.filter((object) => object.sprite === subject);
    const [across, down] = Object.entries({ x: board.width, y: board.height }).map(([axis, size]) => {
      const parts = (main.length ? main : all).map((object) => object[axis] / size);
      return parts.length ? { low: Math.min(...parts), high: Math.max(...parts) } : { low: 0, high: 1 };
    });
    const part = Math.min(1, Math.max(across.high - across.low, down.high - down.low) + CLOSE_UP_MARGIN);
    const start = ({ low, high }) => Math.max(0, Math.min(1 - part, (low + high - part) / 2));
    const { width, height } = board;
    return { x: start(across) * width, y: start(down) * height, width: part * width, height: part * height };
  }

  return { steps, bearsOn, wrongStep, openingStep, marked, words, crop, closeUp, fact, split, capital };
})();
