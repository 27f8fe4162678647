"use strict";

// What all of the art uses, and the basement itself: its floor, walls and crates.
{
  const { sprites } = playmarkArt;
  const CELL = 50;
  const INK = "#14111c";

  /** A number from 0 to 1 that looks random but depends only on its arguments, so that nothing flickers. */
  const noise = (a, b) => Math.abs(Math.sin(a * 12.9898 + b * 78.233) * 9871.31) % 1;

  const brushes = (pen) => ({
    ...Renderer.Brushes.of(pen, INK),
    write(text, x, y, size, fillStyle, textAlign = "center") {
      const font = `800 ${size}px system-ui, sans-serif`;
      Object.assign(pen, { font, fillStyle, textAlign, textBaseline: "middle" }).fillText(text, x, y);
    },
  });

  /** An effect: shards fly outward and fade. */
  const shards = (colours, count, reach, length) => (pen, { id }, progress) => {
    const { slab, placed } = brushes(pen);
    pen.globalAlpha = 1 - progress ** 2;
    for (let shard = 0; shard < count; shard++) {
      const out = reach * Math.sqrt(progress) * (0.4 + 0.6 * noise(id, shard));
      const colour = colours[shard % colours.length];
      placed(0, 0, 1, 360 * noise(shard, id), () => slab(out, 0, length, length / 3.5, 1, colour));
    }
  };

  Object.assign(playmarkArt, { INK, noise, brushes, shards });

  playmarkArt.backdrop = (pen, { width, height }) => {
    const { slab, oval, line, light } = brushes(pen);
    slab(0, 0, width, height, 0, "#23222c");
    for (let x = -CELL; x < width; x += 2 * CELL) {
      for (let y = -CELL; y < height; y += 2 * CELL) {
        const luck = noise(x, y);
        slab(x + 1.5, y + 1.5, 97, 97, 4, `hsl(232 9% ${23 + 4 * luck}%)`);
        for (let grain = 0; grain < 14; grain++) {
          oval(x + 100 * noise(x + grain, y), y + 100 * noise(y + grain, x), 1.3, 1, grain % 2 ? "#fff1" : "#0003");
        }
        if (luck > 0.84) {
          line(`M${x + 2} ${y + 20 + 60 * noise(y, x)}l19 6 9 -11 17 13 14 -3`, "#0004", 1.5);
        } else if (luck < 0.08) {
          oval(x + 48, y + 55, 34, 21, "#16203040");
          oval(x + 70, y + 40, 17, 12, "#16203040");
        }
      }
    }
    [0.17, 0.5, 0.83].forEach((part) => light(part * width, height / 2, 380, "#ffcf8730"));
    light(width / 2, height / 2, 0.62 * width, "#00000000", { outer: "#05030a70" });
  };

  sprites.wall = {
    fixed: true,
    sample: { width: CELL, height: CELL },
    draw(pen, { x, y }) {
      const { slab } = brushes(pen);
      slab(-25.5, -25.5, 51, 51, 0, "#2a1a1c");
      for (let course = 0; course < 4; course++) {
        const top = -25 + 12.5 * course;
        const joints = course % 2 ? [-25.5, -12.5, 12.5, 25.5] : [-25, 0, 25];
        joints.slice(1).forEach((joint, brick) => {
          const left = joints[brick] + (joints[brick] < -25 ? 0 : 1);
          const across = joint - left - (joint > 25 ? 0 : 1);
          // The two halves of a brick that spans two cells get one colour.
          const luck = noise(x + 25 * brick, y + top);
          slab(left, top + 1, across, 10.5, 0, `hsl(${6 + 10 * luck} 36% ${29 + 9 * luck}%)`);
          slab(left, top + 1, across, 2, 0, "#ffffff1c");
        });
      }
    },
  };

  sprites.crate = {
    fixed: true,
    sample: { width: CELL, height: CELL, variant: "intact" },
    leaveSeconds: 0.5,
    leave: shards(["#d9a45b", "#a8702f", "#f0c987"], 16, 62, 17),
    draw(pen, { variant }) {
      const { slab, oval, line, shape } = brushes(pen);
      const cracked = variant === "cracked";
      slab(-24, -24, 48, 48, 3, cracked ? "#a87a40" : "#d9a45b", 2);
      slab(-17, -17, 34, 34, 0, cracked ? "#75491d" : "#a8702f", 1);
      line("M-8.5 -17V17M0 -17V17M8.5 -17V17", "#0004", 1);
      line("M-16 16L16 -16", "#5a3613", 9);
      line("M-16 16L16 -16", cracked ? "#a87a40" : "#e2b06b", 6.5);
      [-20.5, 20.5].forEach((x) => [-20.5, 20.5].forEach((y) => oval(x, y, 1.4, 1.4, "#3d2a17")));
      if (cracked) {
        shape("M-9 -8L-1 -4L6 -11L5 -2L13 3L3 5L1 13L-4 5L-13 6L-7 0Z", INK);
        line("M-9 -8L-14 -16L-12 -23M13 3L18 10L23 11M1 13L-3 23", INK, 1.8);
      }
    },
  };
}
