"use strict";

// What all of the art uses. Its brushes measure in hundredths of a square.
{
  const INK = "#171226";

  playmarkArt.brushes = (pen) => {
    const brushes = Renderer.Brushes.of(pen, INK);
    pen.scale(0.01, 0.01);
    return {
      ...brushes,
      INK,
      shadow: (across, y = 40) => brushes.oval(0, y, across, 8, "#0005"),
      glow: (radius, colour) => brushes.light(0, 0, radius, `${colour}cc`, { core: radius / 4 }),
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
