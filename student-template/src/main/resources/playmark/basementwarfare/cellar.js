"use strict";

// The few tools that all of the art uses, and the basement itself: its floor, walls and crates.
{
  const { sprites } = playmarkArt;
  const CELL = 50;
  const INK = "#14111c";

  /** A number from 0 to 1 that looks random but depends only on its arguments, so that nothing flickers. */
  const noise = (a, b) => Math.abs(Math.sin(a * 12.9898 + b * 78.233) * 9871.31) % 1;

  function tools(pen) {
    const paint = (trace, fill, edge) => {
      pen.beginPath();
      trace();
      pen.fillStyle = fill;
      pen.fill();
      if (edge) {
        Object.assign(pen, { strokeStyle: INK, lineWidth: edge }).stroke();
      }
    };
    return {
      block: (x, y, w, h, fill, corner = 0, edge = 0) => paint(() => pen.roundRect(x, y, w, h, corner), fill, edge),
      blob: (x, y, rx, ry, fill, edge = 0) => paint(() => pen.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI), fill, edge),
      patch: (outline, fill) => Object.assign(pen, { fillStyle: fill }).fill(new Path2D(outline)),
      stroke: (outline, strokeStyle, lineWidth) =>
        Object.assign(pen, { strokeStyle, lineWidth }).stroke(new Path2D(outline)),
      light(x, y, radius, inner, outer = `${inner.slice(0, 7)}00`) {
        const fade = pen.createRadialGradient(x, y, 0, x, y, radius);
        fade.addColorStop(0, inner);
        fade.addColorStop(1, outer);
        paint(() => pen.rect(x - radius, y - radius, 2 * radius, 2 * radius), fade);
      },
      write(text, x, y, size, fillStyle, textAlign = "center") {
        const font = `800 ${size}px system-ui, sans-serif`;
        Object.assign(pen, { font, fillStyle, textAlign, textBaseline: "middle" }).fillText(text, x, y);
      },
      /** Paints with the origin moved, scaled, and turned by some degrees. */
      placed(x, y, scale, degrees, draw) {
        pen.save();
        pen.translate(x, y);
        pen.scale(scale, scale);
        pen.rotate((degrees * Math.PI) / 180);
        draw();
        pen.restore();
      },
    };
  }

  /** An effect: shards fly outward and fade. */
  const shards = (colours, count, reach, length) => (pen, { id }, progress) => {
    const { block, placed } = tools(pen);
    pen.globalAlpha = 1 - progress ** 2;
    for (let shard = 0; shard < count; shard++) {
      const out = reach * Math.sqrt(progress) * (0.4 + 0.6 * noise(id, shard));
      const colour = colours[shard % colours.length];
      placed(0, 0, 1, 360 * noise(shard, id), () => block(out, 0, length, length / 3.5, colour, 1));
    }
  };

  Object.assign(playmarkArt, { INK, noise, tools, shards });

  playmarkArt.backdrop = (pen, { width, height }) => {
    const { block, blob, stroke, light } = tools(pen);
    block(0, 0, width, height, "#23222c");
    for (let x = -CELL; x < width; x += 2 * CELL) {
      for (let y = -CELL; y < height; y += 2 * CELL) {
        const luck = noise(x, y);
        block(x + 1.5, y + 1.5, 97, 97, `hsl(232 9% ${23 + 4 * luck}%)`, 4);
        for (let grain = 0; grain < 14; grain++) {
          blob(x + 100 * noise(x + grain, y), y + 100 * noise(y + grain, x), 1.3, 1, grain % 2 ? "#fff1" : "#0003");
        }
        if (luck > 0.84) {
          stroke(`M${x + 2} ${y + 20 + 60 * noise(y, x)}l19 6 9 -11 17 13 14 -3`, "#0004", 1.5);
        } else if (luck < 0.08) {
          blob(x + 48, y + 55, 34, 21, "#16203040");
          blob(x + 70, y + 40, 17, 12, "#16203040");
        }
      }
    }
    [0.17, 0.5, 0.83].forEach((part) => light(part * width, height / 2, 380, "#ffcf8730"));
    light(width / 2, height / 2, 0.62 * width, "#00000000", "#05030a70");
  };

  sprites.wall = {
    fixed: true,
    sample: { width: CELL, height: CELL },
    draw(pen, { x, y }) {
      const { block } = tools(pen);
      block(-25.5, -25.5, 51, 51, "#2a1a1c");
      for (let course = 0; course < 4; course++) {
        const top = -25 + 12.5 * course;
        const joints = course % 2 ? [-25.5, -12.5, 12.5, 25.5] : [-25, 0, 25];
        joints.slice(1).forEach((joint, brick) => {
          const left = joints[brick] + (joints[brick] < -25 ? 0 : 1);
          const across = joint - left - (joint > 25 ? 0 : 1);
          // The two halves of a brick that spans two cells get one colour.
          const luck = noise(x + 25 * brick, y + top);
          block(left, top + 1, across, 10.5, `hsl(${6 + 10 * luck} 36% ${29 + 9 * luck}%)`);
          block(left, top + 1, across, 2, "#ffffff1c");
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
      const { block, blob, stroke, patch } = tools(pen);
      const cracked = variant === "cracked";
      block(-24, -24, 48, 48, cracked ? "#a87a40" : "#d9a45b", 3, 2);
      block(-17, -17, 34, 34, cracked ? "#75491d" : "#a8702f", 0, 1);
      stroke("M-8.5 -17V17M0 -17V17M8.5 -17V17", "#0004", 1);
      stroke("M-16 16L16 -16", "#5a3613", 9);
      stroke("M-16 16L16 -16", cracked ? "#a87a40" : "#e2b06b", 6.5);
      [-20.5, 20.5].forEach((x) => [-20.5, 20.5].forEach((y) => blob(x, y, 1.4, 1.4, "#3d2a17")));
      if (cracked) {
        patch("M-9 -8L-1 -4L6 -11L5 -2L13 3L3 5L1 13L-4 5L-13 6L-7 0Z", INK);
        stroke("M-9 -8L-14 -16L-12 -23M13 3L18 10L23 11M1 13L-3 23", INK, 1.8);
      }
    },
  };
}
