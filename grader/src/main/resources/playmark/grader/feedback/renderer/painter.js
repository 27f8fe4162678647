"use strict";

// Puts sprites and marks on a canvas. A figure is {sprite, point, pose}, with its point in the plane.
Renderer.Painter = (() => {
  const { ORIGIN } = Renderer.Geometry;

  const FAINT = 0.25;
  const OUTLINES = {
    box: "M-.5 -.5H.5V.5H-.5Z",
    circle: "M-.58 0A.58 .58 0 1 0 .58 0A.58 .58 0 1 0 -.58 0Z",
    diamond: "M0 -.68L.68 0L0 .68L-.68 0Z",
    cross: "M-.42 -.42L.42 .42M.42 -.42L-.42 .42",
  };

  const lettered = (symbol) => ({
    draw(pen, { width = 1, height = 1 }) {
      pen.scale(width, height);
      pen.fillStyle = "#445";
      pen.fillRect(-0.45, -0.45, 0.9, 0.9);
      pen.scale(0.05, 0.05);
      Object.assign(pen, { fillStyle: "#fff", font: "15px monospace", textAlign: "center", textBaseline: "middle" });
      pen.fillText(symbol, 0, 0);
    },
  });

  const spriteOf = (game, art, id) =>
    Object.hasOwn(art.sprites, id)
      ? art.sprites[id]
      : lettered(game.sprites.find((sprite) => sprite.id === id)?.symbol ?? "?");

  function at(pen, { x, y }, paint) {
    pen.save();
    pen.translate(x, y);
    pen.lineCap = pen.lineJoin = "round";
    paint();
    pen.restore();
  }

  function posed(pen, point, { angle, mirrored }, paint) {
    at(pen, point, () => {
      if (angle) {
        pen.rotate((angle * Math.PI) / 180);
      }
      if (mirrored) {
        pen.scale(-1, 1);
      }
      paint();
    });
  }

  function outline(pen, { shape = "box", colour = "#fff", dashed = false, faint = false }, { width, height, line }) {
    const path = new Path2D();
    path.addPath(new Path2D(OUTLINES[shape]), { a: width, d: height });
    pen.globalAlpha = faint ? FAINT : 1;
    Object.assign(pen, { strokeStyle: "#000", lineWidth: 2 * line }).stroke(path);
    pen.setLineDash(dashed ? [(12 / 11) * line, (20 / 11) * line] : []);
    Object.assign(pen, { strokeStyle: colour, lineWidth: line }).stroke(path);
  }

  const fingerprint = ({ sprite, point, pose }) =>
    `${sprite} ${point.x} ${point.y} ${pose.width} ${pose.height} ${pose.angle} ${pose.variant} ${pose.mirrored}`;

  /** Gives a function that paints figures, lowest first. The fixed ones under all others are cached. */
  function of(game, art) {
    const depths = new Map(game.sprites.map((sprite, depth) => [sprite.id, depth]));
    const depth = (figure) => depths.get(figure.sprite) ?? depths.size;
    const ground = document.createElement("canvas");
    let groundKey = null;

    const figure = (pen, { sprite, point, pose }) =>
      posed(pen, point, pose, () => spriteOf(game, art, sprite).draw(pen, pose));

    function paintGround(pen, level, fixed, shift) {
      const { width, height } = pen.canvas;
      const { a: scale, e: left, f: top } = pen.getTransform();
      const key = `${[width, height, scale, left, top, level]};${fixed.map(fingerprint)}`;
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
        moving.some((low) => low.point.x === each.point.x && low.point.y === each.point.y && depth(low) < depth(each));
      const cached = new Set(sorted.filter((each) => spriteOf(game, art, each.sprite).fixed && !covers(each)));
      paintGround(pen, level, [...cached], shift);
      pen.translate(shift.x, shift.y);
      sorted.filter((each) => !cached.has(each)).forEach((each) => figure(pen, each));
    };
  }

  return { of, spriteOf, at, posed, outline };
})();
