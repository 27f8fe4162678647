"use strict";

// The strokes that every game's art is made of. An outline is in SVG's path notation, and `edge` is the width of a
// border in the game's ink.
Renderer.Brushes = (() => {
  const TURN = 2 * Math.PI;

  /** The nth of a run of numbers from 0 to 1 that spread evenly and never repeat, so that nothing flickers. */
  const spread = (n, stride = 0.618034) => (n * stride) % 1;

  function blend(gradient, colours) {
    colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
    return gradient;
  }

  function of(pen, ink) {
    const line = (outline, strokeStyle, lineWidth) =>
      Object.assign(pen, { strokeStyle, lineWidth }).stroke(new Path2D(outline));

    function shape(outline, fillStyle, edge) {
      Object.assign(pen, { fillStyle }).fill(new Path2D(outline));
      if (edge) {
        line(outline, ink, edge);
      }
    }

    function oval(x, y, across, down, fill, edge) {
      const path = new Path2D();
      // A size may come from a student's code, and a negative one would throw.
      path.ellipse(x, y, Math.abs(across), Math.abs(down), 0, 0, TURN);
      shape(path, fill, edge);
    }

    function slab(x, y, width, height, corner, fill, edge) {
      const path = new Path2D();
      path.roundRect(x, y, width, height, corner);
      shape(path, fill, edge);
    }

    /** Paints with the origin moved, turned by some radians, and perhaps stretched or mirrored. */
    function turned(x, y, angle, paint, across = 1, down = 1) {
      pen.save();
      pen.translate(x, y);
      pen.scale(across, down);
      pen.rotate(angle);
      paint();
      pen.restore();
    }

    /** Paints with the origin moved, scaled, and turned by some degrees. */
    const placed = (x, y, scale, degrees, paint) => turned(x, y, (degrees / 360) * TURN, paint, scale, scale);

    return {
      line,
      shape,
      oval,
      slab,
      turned,
      placed,
      disc: (x, y, radius, fill, edge) => oval(x, y, radius, radius, fill, edge),
      box: (x, y, width, height, fill, edge) => slab(x, y, width, height, 0, fill, edge),

      /** A fill that runs through some colours from one y to another. */
      fade: (top, bottom, ...colours) => blend(pen.createLinearGradient(0, top, 0, bottom), colours),

      /** A light that dies away from its `core` to its `radius`. Colours are written #rrggbbaa. */
      light(x, y, radius, inner, { core = 0, outer = `${inner.slice(0, 7)}00` } = {}) {
        const fill = blend(pen.createRadialGradient(x, y, core, x, y, radius), [inner, outer]);
        slab(x - radius, y - radius, 2 * radius, 2 * radius, 0, fill);
      },

      /** Draws one of the art's sprites on a menu: its sample, changed by `pose`. */
      figure({ draw, sample }, x, y, scale, pose = {}) {
        placed(x, y, scale, pose.angle ?? 0, () => {
          pen.scale(pose.mirrored ? -1 : 1, 1);
          draw(pen, { ...sample, id: x, x, y, time: 0, ...pose });
        });
      },
    };
  }

  /** Lets bits fall down the board for ever. `paint` is given each one's x, y and number. */
  function confetti(count, { width, height, time }, paint) {
    for (let bit = 0; bit < count; bit++) {
      const fallen = spread(bit, 0.7549) + time * (0.1 + 0.1 * spread(bit, 0.31));
      paint(width * spread(bit), height * (fallen % 1), bit);
    }
  }

  return { of, spread, confetti, TURN };
})();
