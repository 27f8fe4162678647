"use strict";

/*
 * Draws any game's frames on a canvas. `game` is DisplayJson.game, and `art` is the `playmarkArt` that the game's art
 * script defines. A frame is {tick, init, status, score, lives, level, text, sounds, values, music, outcome, objects}.
 * An object is {id, sprite, x, y}, and on a free board it also has {width, height, angle, mirrored, variant}.
 *
 *   Renderer.decode(replay)                   The whole frames of a DisplayJson.replay.
 *   Renderer.decoder()                        Such a function, for replays of which each goes on from the one before.
 *   Renderer.icon(canvas, game, art, sprite)  Draws one sprite, filling the canvas.
 *   Renderer.view(canvas, game, art)          A view. CSS gives the canvas its width; the view sets its pixels.
 *     .draw(frame, options)                   Draws one frame. Each option may be left out:
 *         previous, progress                  eases objects on a grid, by id, from that frame (0) to this one (1);
 *         marks                               [{x, y, width, height, angle} or {id}], each with a `shape` (box,
 *                                             circle, diamond, cross), a `colour`, `dashed` and `faint`;
 *         crop                                {x, y, width, height} from the lowest x and y: draws only that part.
 *     .advance(frame, seconds)                For live play: takes the next frame, at that time.
 *     .paint(seconds, calm)                   For live play: draws with motion and effects, or with none if `calm`.
 *     .cover(paint)                           For live play: gives `paint` a pen for the whole, emptied board.
 *
 * An art script draws with y downward. On a grid a sprite's box is 1 by 1; on a free board all is in the board's units.
 * It is loaded after this script, and may use Renderer.Brushes (see brushes.js) and Renderer.Notes (see notes.js).
 *
 *   backdrop(pen, {width, height, level})     The empty board, from (0, 0) at its top left. It is cached.
 *   sprites[id].draw(pen, pose)               The pen is at the sprite's centre, and on a free board is already turned,
 *                                             and then mirrored. pose is the object with {level, status, time, age,
 *                                             facing: {x, y}, stride}: `time` is in seconds, `age` in ticks, `facing`
 *                                             the signs of its last move, and `stride` runs from 0 to 1 during a move
 *                                             on a grid. In a replay, `time` and `age` are 0.
 *   sprites[id].leave(pen, pose, progress)    Optional: an effect where the object was, for `leaveSeconds`.
 *   sprites[id].glideSeconds                  Optional, on a grid: how long a move takes. One tick otherwise.
 *   sprites[id].fixed                         Optional: its look depends on the object and the level alone, so it is
 *                                             cached, and lies under all that is not fixed, unless their centres meet.
 *   sprites[id].sample                        On a free board: its {width, height, variant} in legends.
 *   hud(pen, frame)                           Optional: drawn last, from the board's top left. `frame.values` has each
 *                                             gauge shown so far, by id; `music` and `outcome` are "" if there is none.
 *   shakes[sound]                             Optional: how far that sound shakes the board.
 *
 * The play page also reads `tagline`, `goal`, `controls`, `keys` (from keyboard code to the game's key, which wins over
 * the page's own shortcut), and `sounds`, `jingles` and `music` (see its sound.js). For a grid it reads `cast`, `hero`
 * and `repeats` (see its input.js); for a free board, `pointer` (whether the game is told of it), `accent` (a CSS
 * colour for buttons), `units` (a word for each gauge that needs one, by id) and `screens` (see its menus.js).
 */
globalThis.Renderer = (() => {
  const SHAKE_SECONDS = 0.25;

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

  function icon(canvas, game, art, sprite, changes = {}) {
    const { Geometry, Painter, Tracker } = Renderer;
    const look = Painter.spriteOf(game, art, sprite);
    const { pose, area } = Geometry.of(game.board).portrait(look.sample);
    const pen = fit(canvas, area);
    Painter.at(pen, Geometry.ORIGIN, () => look.draw(pen, { ...Tracker.STILL, ...pose, ...changes }));
  }

  function view(canvas, game, art) {
    const { Geometry, Painter, Tracker } = Renderer;
    const { ORIGIN, between, clamp, heading, placed } = Geometry;
    const plane = Geometry.of(game.board);
    const paintFigures = Painter.of(game, art);
    const { state, advance, figure } = Tracker.of(game, art, plane);

    // The status is missing from the blank that stands for a game which showed nothing.
    const paintHud = (pen, frame) => frame?.status && Painter.at(pen, ORIGIN, () => art.hud?.(pen, frame));

    function draw(frame, { previous, progress = 1, marks = [], crop } = {}) {
      const before = new Map((frame.init ? [] : (previous?.objects ?? [])).map((object) => [object.id, object]));
      const figures = frame.objects.filter(placed).map((object) => {
        const to = plane.centre(object);
        const from = plane.centre(before.get(object.id) ?? object);
        const moved = (from.x !== to.x || from.y !== to.y) && plane.glides(from, to);
        const motion = moved ? { facing: heading(from, to), stride: progress } : {};
        const pose = { ...Tracker.STILL, ...object, level: frame.level, status: frame.status, ...motion };
        return { sprite: object.sprite, point: moved ? between(from, to, progress) : to, pose };
      });
      const area = plane.area(crop);
      const pen = fit(canvas, area);
      paintFigures(pen, frame.level, figures);
      paintHud(pen, frame);
      for (const mark of marks) {
        const { point, pose } =
          mark.id === undefined
            ? { point: plane.centre(mark), pose: mark }
            : (figures.find((each) => each.pose.id === mark.id) ?? {});
        if (point && placed(pose)) {
          Painter.posed(pen, point, pose, () => Painter.outline(pen, mark, plane.around(pose, area)));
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
          Painter.posed(pen, point, pose, () => look.leave(pen, pose, clamp(progress)));
        }
      }
      pen.translate(-shift.x, -shift.y);
      paintHud(pen, state.frame);
    }

    function cover(paintAll) {
      const pen = fit(canvas, plane.area());
      Painter.at(pen, ORIGIN, () => paintAll(pen));
    }

    return { draw, advance, paint, cover };
  }

  return { icon, view };
})();
