"use strict";

/*
 * Draws any game's frames on a canvas. `game` is DisplayJson.game, and `art` is the `playmarkArt` that the game's art
 * script defines. A frame is {tick, init, status, score, lives, level, text, sounds, objects: [{id, sprite, x, y}]}.
 *
 *   Renderer.decode(replay)                   The whole frames of a DisplayJson.replay.
 *   Renderer.icon(canvas, game, art, sprite)  Draws one sprite, filling the canvas.
 *   Renderer.view(canvas, game, art)          A view. CSS gives the canvas its width; the view sets its pixels.
 *     .draw(frame, options)                   Draws one frame. Each option may be left out:
 *         previous, progress                  eases objects, by id, from that frame (0) to this one (1);
 *         marks                               [{x, y} or {id}], each with a `shape` (box, circle, diamond, cross), a
 *                                             `colour` and `dashed`;
 *         crop                                {x, y, width, height} from the lowest x and y: draws only that part.
 *     .advance(frame, seconds)                For live play: takes the next frame, at that time.
 *     .paint(seconds, calm)                   For live play: draws with motion and effects, or with none if `calm`.
 *
 * An art script draws in a space where a sprite's box is 1 by 1, centred on the origin, with y downward:
 *
 *   backdrop(pen, {width, height, level})     The empty board, from (0, 0) at its top left.
 *   sprites[id].draw(pen, pose)               pose is {id, x, y, level, status, time, age, facing: {x, y}, stride}:
 *                                             `time` is in seconds, `age` in ticks, and `stride` runs from 0 to 1
 *                                             during a move.
 *   sprites[id].leave(pen, pose, progress)    Optional: an effect where the object was, for `leaveSeconds`.
 *   sprites[id].glideSeconds                  Optional: how long a move takes. One tick otherwise.
 *   sprites[id].fixed                         Optional: its look depends on its place and level alone, so it is cached.
 *   shakes[sound]                             Optional: how far that sound shakes the board.
 *
 * The play page also reads `tagline`, `goal`, `cast`, `hero`, `controls`, `keys` (from keyboard code to the game's
 * key), `repeats` (see its input.js), and `sounds` and `jingles` (see its sound.js).
 */
globalThis.Renderer = (() => {
  const SHAKE_SECONDS = 0.25;
  const ORIGIN = { x: 0, y: 0 };
  const AT_REST = { time: 0, age: 0, facing: { x: 0, y: 1 }, stride: 1 };
  const STILL = { id: 0, ...ORIGIN, level: 0, status: "CONTINUE_GAME", ...AT_REST };

  function decode({ sprites, changes }) {
    const present = new Map();
    let frame = { tick: -1, score: 0, lives: 0, level: 0, text: "", objects: [] };
    return changes.map(({ t, put = [], drop = [], ...fields }) => {
      drop.forEach((id) => present.delete(id));
      put.forEach(([id, sprite, x, y]) => present.set(id, { id, sprite: sprites[sprite], x, y }));
      frame = {
        ...frame,
        tick: frame.tick + 1,
        init: false,
        status: "CONTINUE_GAME",
        sounds: [],
        ...fields,
        text: t ? frame.text.slice(0, t[0]) + t[1] : frame.text,
        objects: put.length + drop.length ? [...present.values()].sort((a, b) => a.id - b.id) : frame.objects,
      };
      return frame;
    });
  }

  // All that assumes a grid of unit squares with y upward. The "plane" is the board with (0, 0) top left and y down.
  function geometry(board) {
    return {
      centre: ({ x, y }) => ({ x: x + 0.5, y: board.height - y - 0.5 }),
      area: ({ x = 0, y = 0, width = board.width, height = board.height } = {}) => ({
        left: x,
        top: board.height - y - height,
        width,
        height,
      }),
      // A longer move is a jump, and is shown as one so that a bug does not look like a walk.
      glides: (from, to) => Math.hypot(to.x - from.x, to.y - from.y) < 1.5,
    };
  }

  const clamp = (value) => Math.min(1, Math.max(0, value));
  const between = (from, to, part) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
  const heading = (from, to) => ({ x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) });
  const placed = (object) => Number.isFinite(object.x) && Number.isFinite(object.y);

  function spriteOf(game, art, id) {
    if (Object.hasOwn(art.sprites, id)) {
      return art.sprites[id];
    }
    const symbol = game.sprites.find((sprite) => sprite.id === id)?.symbol ?? "?";
    return {
      draw(pen) {
        pen.fillStyle = "#445";
        pen.fillRect(-0.45, -0.45, 0.9, 0.9);
        pen.scale(0.05, 0.05);
        Object.assign(pen, { fillStyle: "#fff", font: "15px monospace", textAlign: "center", textBaseline: "middle" });
        pen.fillText(symbol, 0, 0);
      },
    };
  }

  function at(pen, { x, y }, paint) {
    pen.save();
    pen.translate(x, y);
    pen.lineCap = pen.lineJoin = "round";
    paint();
    pen.restore();
  }

  const OUTLINES = {
    box: "M-.5 -.5H.5V.5H-.5Z",
    circle: "M-.58 0A.58 .58 0 1 0 .58 0A.58 .58 0 1 0 -.58 0Z",
    diamond: "M0 -.68L.68 0L0 .68L-.68 0Z",
    cross: "M-.42 -.42L.42 .42M.42 -.42L-.42 .42",
  };

  function outline(pen, { shape = "box", colour = "#fff", dashed = false }) {
    const path = new Path2D(OUTLINES[shape]);
    Object.assign(pen, { strokeStyle: "#000", lineWidth: 0.22 }).stroke(path);
    pen.setLineDash(dashed ? [0.12, 0.2] : []);
    Object.assign(pen, { strokeStyle: colour, lineWidth: 0.11 }).stroke(path);
  }

  /** Gives the canvas one pixel per device pixel, and returns its pen, scaled to show `area`. */
  function fit(canvas, area) {
    const width = canvas.clientWidth ? Math.round(canvas.clientWidth * devicePixelRatio) : canvas.width;
    const height = Math.max(1, Math.round((width * area.height) / area.width));
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    const pen = canvas.getContext("2d");
    const scale = width / area.width;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
    return pen;
  }

  function icon(canvas, game, art, sprite, pose = {}) {
    const pen = fit(canvas, { left: -0.65, top: -0.72, width: 1.3, height: 1.3 });
    at(pen, ORIGIN, () => spriteOf(game, art, sprite).draw(pen, { ...STILL, ...pose }));
  }

  /** Paints figures, which are {sprite, point, pose}, lowest first. The fixed ones under all others are cached. */
  function painter(game, art) {
    const depths = new Map(game.sprites.map((sprite, depth) => [sprite.id, depth]));
    const depth = (figure) => depths.get(figure.sprite) ?? depths.size;
    const ground = document.createElement("canvas");
    let groundKey = null;

    const figure = (pen, { sprite, point, pose }) => at(pen, point, () => spriteOf(game, art, sprite).draw(pen, pose));

    function paintGround(pen, level, fixed, shift) {
      const { width, height } = pen.canvas;
      const { a: scale, e: left, f: top } = pen.getTransform();
      const key = `${[width, height, scale, left, top, level]};${fixed.map((f) => [f.sprite, f.point.x, f.point.y])}`;
      if (key !== groundKey) {
        groundKey = key;
        const groundPen = Object.assign(ground, { width, height }).getContext("2d");
        groundPen.setTransform(pen.getTransform());
        at(groundPen, ORIGIN, () => art.backdrop?.(groundPen, { ...game.board, level }));
        fixed.forEach((each) => figure(groundPen, each));
      }
      // Whole pixels are copied, not resampled. A shaken board lies on a steady one, so that no gap opens at its edge.
      pen.save();
      pen.resetTransform();
      pen.drawImage(ground, 0, 0);
      if (shift.x || shift.y) {
        pen.drawImage(ground, Math.round(shift.x * scale), Math.round(shift.y * scale));
      }
      pen.restore();
    }

    return (pen, level, figures, shift = ORIGIN) => {
      const sorted = figures.toSorted((a, b) => depth(a) - depth(b));
      const moving = sorted.filter((each) => !spriteOf(game, art, each.sprite).fixed);
      const covers = (each) =>
        moving.some((low) => depth(low) < depth(each) && low.point.x === each.point.x && low.point.y === each.point.y);
      const cached = new Set(sorted.filter((each) => spriteOf(game, art, each.sprite).fixed && !covers(each)));
      paintGround(pen, level, [...cached], shift);
      pen.translate(shift.x, shift.y);
      sorted.filter((each) => !cached.has(each)).forEach((each) => figure(pen, each));
    };
  }

  /** Follows objects from frame to frame: where each is gliding, which way it faces, and what has just left. */
  function tracker(game, art, plane) {
    const tickSeconds = 1 / game.board.ticksPerSecond;
    const state = { tracks: new Map(), departed: [], frame: null, shake: { size: 0, since: 0 } };

    const stride = (track, now) =>
      clamp((now - track.since) / (spriteOf(game, art, track.object.sprite).glideSeconds ?? tickSeconds));

    function figure(track, now, calm) {
      const { object, from, to, facing, born } = track;
      const part = calm ? 1 : stride(track, now);
      const { level, status, tick } = state.frame;
      const pose = { ...object, level, status, time: calm ? 0 : now, age: tick - born, facing, stride: part };
      return { sprite: object.sprite, point: between(from, to, part), pose };
    }

    function follow(track, object, tick, now) {
      const to = plane.centre(object);
      if (!track) {
        return { object, from: to, to, since: -Infinity, facing: STILL.facing, born: tick };
      }
      if (to.x === track.to.x && to.y === track.to.y) {
        return { ...track, object };
      }
      const from = plane.glides(track.to, to) ? between(track.from, track.to, stride(track, now)) : to;
      return { ...track, object, from, to, since: now, facing: heading(track.to, to) };
    }

    function advance(frame, now) {
      const old = frame.init ? new Map() : state.tracks;
      const objects = frame.objects.filter(placed);
      state.tracks = new Map(objects.map((each) => [each.id, follow(old.get(each.id), each, frame.tick, now)]));
      const left = [...old.values()]
        .filter((track) => !state.tracks.has(track.object.id))
        .map((track) => ({ ...figure(track, now, false), look: spriteOf(game, art, track.object.sprite), since: now }));
      const lingering = [...(frame.init ? [] : state.departed), ...left];
      state.departed = lingering.filter(({ look, since }) => look.leave && now - since < look.leaveSeconds);
      const size = Math.max(0, ...frame.sounds.map((sound) => art.shakes?.[sound] ?? 0));
      if (size > 0) {
        state.shake = { size, since: now };
      }
      state.frame = frame;
    }

    return { state, advance, figure };
  }

  function view(canvas, game, art) {
    const plane = geometry(game.board);
    const paintFigures = painter(game, art);
    const { state, advance, figure } = tracker(game, art, plane);

    function draw(frame, { previous, progress = 1, marks = [], crop } = {}) {
      const before = new Map((frame.init ? [] : (previous?.objects ?? [])).map((object) => [object.id, object]));
      const figures = frame.objects.filter(placed).map((object) => {
        const to = plane.centre(object);
        const from = plane.centre(before.get(object.id) ?? object);
        const moved = (from.x !== to.x || from.y !== to.y) && plane.glides(from, to);
        const motion = moved ? { facing: heading(from, to), stride: progress } : {};
        const pose = { ...STILL, ...object, level: frame.level, status: frame.status, ...motion };
        return { sprite: object.sprite, point: moved ? between(from, to, progress) : to, pose };
      });
      const pen = fit(canvas, plane.area(crop));
      paintFigures(pen, frame.level, figures);
      for (const mark of marks) {
        const point = mark.id === undefined ? plane.centre(mark) : figures.find((f) => f.pose.id === mark.id)?.point;
        if (point) {
          at(pen, point, () => outline(pen, mark));
        }
      }
    }

    function paint(now, calm = false) {
      const pen = fit(canvas, plane.area());
      const size = calm ? 0 : state.shake.size * (1 - clamp((now - state.shake.since) / SHAKE_SECONDS));
      const figures = [...state.tracks.values()].map((track) => figure(track, now, calm));
      const shift = { x: size * Math.sin(now * 90), y: size * Math.cos(now * 71) };
      paintFigures(pen, state.frame?.level ?? 0, figures, shift);
      for (const { look, point, pose, since } of calm ? [] : state.departed) {
        const progress = (now - since) / look.leaveSeconds;
        if (progress < 1) {
          at(pen, point, () => look.leave(pen, pose, clamp(progress)));
        }
      }
    }

    return { draw, advance, paint };
  }

  return { decode, icon, view };
})();
