"use strict";

// Froggy Bash's words and controls. The renderer's header describes every part of an art script.
globalThis.playmarkArt = {
  tagline: "The barn is hopping, and the hen has a hose.",
  goal: "Splash every frog before the time runs out, and let none of them touch you.",
  accent: "#ffc23d",
  pointer: true,
  keys: { KeyA: "a", KeyD: "d", ArrowLeft: "left", ArrowRight: "right", KeyL: "l", ArrowUp: "up", KeyM: "m" },
  controls: [
    { keys: ["A", "D"], action: "Walk" },
    { keys: ["←", "→"], action: "Walk" },
    { keys: ["L", "↑"], action: "Shoot" },
    { keys: ["M"], action: "Music" },
  ],
  sprites: {},
  sounds: {},

  /** Fills and strokes for one pen. Outlines are in SVG's path notation, and `edge` is the width of a dark border. */
  paints(pen) {
    const stroke = (path, strokeStyle, lineWidth) =>
      Object.assign(pen, { strokeStyle, lineWidth, lineCap: "round", lineJoin: "round" }).stroke(path);
    const fill = (outline, fillStyle, edge) => {
      const path = new Path2D(outline);
      Object.assign(pen, { fillStyle }).fill(path);
      if (edge) {
        stroke(path, "#23160f", edge);
      }
    };
    return {
      fill,
      line: (outline, colour, width) => stroke(new Path2D(outline), colour, width),
      box: (x, y, width, height, colour, edge) => fill(`M${x} ${y}h${width}v${height}h${-width}Z`, colour, edge),
      blob: (x, y, across, down, colour, edge) =>
        fill(`M${x - across} ${y}a${across} ${down} 0 0 0 ${2 * across} 0a${across} ${down} 0 0 0 ${-2 * across} 0Z`,
          colour, edge),
      fade(top, bottom, ...colours) {
        const gradient = pen.createLinearGradient(0, top, 0, bottom);
        colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
        return gradient;
      },
    };
  },

  /** The nth of a run of numbers from 0 to 1 that spread evenly and never repeat, so that nothing flickers. */
  spread: (n, stride = 0.618034) => (n * stride) % 1,
};
