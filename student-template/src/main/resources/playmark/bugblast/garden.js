"use strict";

// The ground, the walls and the way out. Each level has its own season.
{
  const { brushes, scatter, burst, sprites } = playmarkArt;
  const SEASONS = [
    { lawn: ["#2c6a45", "#28623f"], tuft: "#469158", stone: ["#8794b3", "#6d799a", "#414a68"], moss: "#74b85e" },
    { lawn: ["#22606a", "#1f5862"], tuft: "#3a8a8c", stone: ["#8ba3c0", "#6c86a8", "#3c5072"], moss: "#62c9b0" },
    { lawn: ["#5b5a2c", "#545328"], tuft: "#85803c", stone: ["#a39a96", "#867c7c", "#524a50"], moss: "#d9a93f" },
    { lawn: ["#37396b", "#323463"], tuft: "#565a9c", stone: ["#a6b4d4", "#8796bd", "#525d88"], moss: "#eef5ff" },
    { lawn: ["#4b2f52", "#452a4c"], tuft: "#74487a", stone: ["#94879f", "#776a87", "#483e5a"], moss: "#e07fb0" },
  ];
  const season = (level) => SEASONS[Math.abs(level) % SEASONS.length];

  playmarkArt.backdrop = (pen, { width, height, level }) => {
    const { slab, line, disc, turned } = brushes(pen);
    const { lawn, tuft, moss } = season(level);
    slab(0, 0, width * 100, height * 100, 0, lawn[0]);
    for (let x = 0; x < width; x++) {
      for (let y = 0; y < height; y++) {
        if ((x + y) % 2) {
          slab(x * 100, y * 100, 100, 100, 0, lawn[1]);
        }
        const luck = scatter(x, y, level);
        turned(x * 100 + 20 + 60 * scatter(y, x), y * 100 + 30 + 55 * scatter(x, y, 9), 0, () => {
          if (luck < 0.3) {
            line("M-7 0L-11 -10M0 0V-14M7 0L11 -9", tuft, 4);
          } else if (luck < 0.38) {
            [0, 1, 2, 3, 4].forEach((petal) => turned(0, 0, petal * 1.257, () => disc(0, -5, 3.4, `${moss}99`)));
          }
        });
      }
    }
  };

  sprites["permanent-brick"] = {
    fixed: true,
    draw(pen, { x, y, level }) {
      const { slab, line, shape } = brushes(pen);
      const { stone, moss } = season(level);
      const luck = scatter(x, y, 3);
      slab(-50, -50, 100, 100, 6, "#1c2034");
      slab(-48, -48, 96, 96, 11, stone[2]);
      slab(-48, -48, 96, 77, 11, stone[0]);
      slab(-43, -41, 91, 70, 10, stone[1]);
      if (luck < 0.2) {
        line("M14 -40L6 -22L17 -10L11 3", stone[2], 3.5);
      } else if (luck < 0.42) {
        shape("M-48 -37Q-48 -48 -37 -48H12Q14 -33 0 -34Q-4 -18 -19 -26Q-27 -7 -39 -18Q-48 -14 -48 -22Z", moss);
      } else if (luck < 0.65) {
        line("M-26 12H-18M22 -18H26M16 10H17", stone[2], 4.5);
      }
    },
  };

  sprites["destroyable-brick"] = {
    fixed: true,
    draw(pen, { x, y }) {
      const { slab } = brushes(pen);
      const clays = ["#e08a4c", "#d47740", "#ea9c5a"];
      const courses = [
        [-44, 43, 43],
        [-44, 20, 43, 20],
        [-44, 43, 43],
      ];
      slab(-47, -40, 96, 90, 8, "#0005");
      slab(-47, -47, 94, 93, 7, "#5a2b22");
      courses.forEach(([start, ...widths], row) => {
        let left = start;
        for (const width of widths) {
          const top = -44 + row * 28;
          slab(left, top, width, 25, 4, clays[Math.floor(scatter(x + left, y, row) * clays.length)]);
          slab(left + 3, top + 2, width - 6, 4, 2, "#fff4");
          left += width + 2.5;
        }
      });
    },
    leaveSeconds: 0.6,
    leave: burst(["#e08a4c", "#b85f34", "#ea9c5a"], { reach: 85, size: 16, fall: 60, square: true }),
  };

  sprites.exit = {
    draw(pen, { time }) {
      const { glow, shape, disc, turned } = brushes(pen);
      glow(88 + 10 * Math.sin(time * 4), "#ffe27a");
      shape("M-38 44V-8A38 38 0 0 1 38 -8V44Z", "#f4b63d", 5);
      shape("M-26 44V-7A26 26 0 0 1 26 -7V44Z", "#fffbe0", 4);
      turned(0, 8 + 4 * Math.sin(time * 6), 0, () => shape("M0 -22L17 -2H7V19H-7V-2H-17Z", "#1fa463", 3));
      for (let spark = 0; spark < 4; spark++) {
        const rise = (time * 0.7 + spark / 4) % 1;
        disc(-45 + spark * 30, 10 - rise * 85, 5 * Math.sin(rise * Math.PI), "#fff3b0");
      }
    },
  };
}
