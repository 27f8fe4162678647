"use strict";

// The few strokes that every sprite is made of. Paths are in SVG's notation, in hundredths of a square.
{
  const INK = "#171226";
  const paths = new Map();

  const finish = (pen, path, fill, edge) => {
    if (fill) {
      Object.assign(pen, { fillStyle: fill }).fill(path);
    }
    if (edge) {
      Object.assign(pen, { strokeStyle: INK, lineWidth: edge }).stroke(path);
    }
  };

  const parsed = (outline) => paths.get(outline) ?? paths.set(outline, new Path2D(outline)).get(outline);

  playmarkArt.brushes = (pen) => {
    pen.scale(0.01, 0.01);
    const oval = (x, y, across, down, fill, edge = 0) => {
      const path = new Path2D();
      path.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
      finish(pen, path, fill, edge);
    };
    return {
      INK,
      oval,
      disc: (x, y, radius, fill, edge) => oval(x, y, radius, radius, fill, edge),
      shadow: (across, y = 40) => oval(0, y, across, 8, "#0005"),
      shape: (outline, fill, edge = 0) => finish(pen, parsed(outline), fill, edge),
      line: (outline, colour, width) =>
        Object.assign(pen, { strokeStyle: colour, lineWidth: width }).stroke(parsed(outline)),
      slab(x, y, width, height, corner, fill, edge = 0) {
        const path = new Path2D();
        path.roundRect(x, y, width, height, corner);
        finish(pen, path, fill, edge);
      },
      glow(radius, colour) {
        const light = pen.createRadialGradient(0, 0, radius / 4, 0, 0, radius);
        light.addColorStop(0, `${colour}cc`);
        light.addColorStop(1, `${colour}00`);
        oval(0, 0, radius, radius, light);
      },
      /** Paints with the origin moved, turned and perhaps mirrored. */
      turned(x, y, angle, paint, mirror = 1) {
        pen.save();
        pen.translate(x, y);
        pen.scale(mirror, 1);
        pen.rotate(angle);
        paint();
        pen.restore();
      },
    };
  };

  /** A number from 0 to 1 that looks random but depends only on its arguments, so that nothing flickers. */
  playmarkArt.scatter = (a, b, c = 0) => {
    const wave = Math.sin(a * 127.1 + b * 311.7 + c * 74.7 + 1) * 43758.5453;
    return wave - Math.floor(wave);
  };

  /** An effect: bits fly outward, fall and shrink. */
  playmarkArt.burst = (colours, { count = 10, reach = 80, size = 10, fall = 0, square = false } = {}) => {
    const { brushes, scatter } = playmarkArt;
    return (pen, { id }, progress) => {
      const { disc, slab, turned } = brushes(pen);
      for (let bit = 0; bit < count; bit++) {
        const angle = ((bit + scatter(id, bit)) / count) * 2 * Math.PI;
        const distance = reach * (0.45 + 0.55 * scatter(bit, id)) * (1 - (1 - progress) ** 3);
        const radius = size * (1 - progress ** 2) * (0.6 + 0.4 * scatter(bit, id, 1));
        const colour = colours[bit % colours.length];
        const drop = fall * progress ** 2;
        turned(Math.cos(angle) * distance, Math.sin(angle) * distance + drop, angle + progress * 6, () =>
          square ? slab(-radius, -radius * 0.6, radius * 2, radius * 1.2, 2, colour, 2) : disc(0, 0, radius, colour),
        );
      }
    };
  };
}
