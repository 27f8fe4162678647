"use strict";

// The gardener and the two Zumi.
{
  const { brushes, burst, sprites } = playmarkArt;
  const SPIKED_SHELL =
    "M0 -16L27 -8L35 4L27 10L30 24L18 27L15 39L7 38L0 51L-7 38L-15 39L-18 27L-30 24L-27 10L-35 4L-27 -8Z";
  const blinks = ({ time, id }) => (time + id * 0.37) % 3.4 > 3.27;

  /** The Zumi are drawn from above, head upward, and then turned the way they walk. */
  const bearing = ({ x, y }) => Math.atan2(y, x) + Math.PI / 2;

  function gardenerFace({ INK, disc, oval, line, turned }, pose) {
    for (const side of [-1, 1]) {
      turned(side * 12, 0, 0, () => {
        disc(0, 0, 12, "#7fe3ff", 4);
        if (pose.status === "PLAYER_DIED") {
          line("M-5 -5L5 5M5 -5L-5 5", INK, 4);
        } else if (pose.status === "FINISHED_LEVEL" || blinks(pose)) {
          line("M-6 2Q0 -6 6 2", INK, 4);
        } else {
          oval(pose.facing.x * 3, pose.facing.y * 2, 4.5, 5.5, INK);
          disc(pose.facing.x * 3 - 1.5, pose.facing.y * 2 - 2, 1.6, "#fff");
        }
      });
    }
    oval(0, 16, 10, 7, "#56617e", 3);
    line("M-3 14V18M3 14V18", "#c6d0e6", 2);
  }

  sprites.player = {
    glideSeconds: 0.14,
    draw(pen, pose) {
      const brush = brushes(pen);
      const { disc, oval, slab, line, shape, shadow, turned } = brush;
      const { facing, stride, status, time } = pose;
      const step = Math.sin(stride * Math.PI) * ((pose.x + pose.y) % 2 ? 1 : -1);
      const cheers = status === "FINISHED_LEVEL";
      const hop = cheers ? 12 * Math.abs(Math.sin(time * 7)) : 6 * Math.abs(step) + 1.2 * Math.sin(time * 4);
      const reach = cheers ? 42 : 28;
      const tank = () => slab(-17 - facing.x * 19, -2, 34, 32, 10, "#e8483f", 4);
      shadow(30, 42);
      turned(0, -hop, status === "PLAYER_DIED" ? 0.35 + 0.1 * Math.sin(time * 5) : step * 0.08, () => {
        [-1, 1].forEach((side) => oval(side * 13, 39 + side * step * 5, 11, 7, "#ff8a2b", 4));
        tank();
        slab(-21, 4, 42, 33, 13, "#cfe3f5", 4);
        [-1, 1].forEach((side) => disc(side * reach, cheers ? -22 : 20 - side * step * 6, 7.5, "#ff8a2b", 4));
        oval(0, -14, 32, 29, "#f4faff", 4);
        line("M-18 -32Q-10 -38 -1 -38", "#bcd6ee", 4);
        line("M-29 -13H29", "#ff8a2b", 7);
        const leaf = () => shape("M0 0Q-2 -16 17 -15Q17 0 0 0Z", "#7be06b", 3);
        turned(3, -43, 0.25 * Math.sin(time * 3) - facing.x * 0.4, leaf);
        if (facing.y < 0 && status === "CONTINUE_GAME") {
          tank();
          line("M-9 14H9", "#fff", 5);
        } else {
          turned(facing.x * 9, -13, 0, () => gardenerFace(brush, pose));
        }
      });
    },
  };

  function legs({ INK, line, turned }, { time, id, stride }, outline) {
    const vigour = stride < 1 ? 0.38 : 0.1;
    for (const side of [-1, 1]) {
      for (const pair of [-1, 0, 1]) {
        const swing = vigour * Math.sin(time * 22 + id + pair * 2.4 + side * 1.5);
        turned(side * 20, 9 + pair * 12, pair * 0.55 + swing, () => line(outline, INK, 5.5), side);
      }
    }
  }

  sprites["simple-zumi"] = {
    glideSeconds: 0.24,
    draw(pen, pose) {
      const brush = brushes(pen);
      const { INK, disc, oval, line, turned } = brush;
      const sway = Math.sin(pose.time * 7 + pose.id);
      oval(2, 7, 38, 39, "#0004");
      pen.rotate(bearing(pose.facing) + sway * 0.06);
      legs(brush, pose, "M0 0L19 -3L25 4");
      oval(0, 11, 32, 32, "#ff5a6e", 4.5);
      line("M0 -14V42", INK, 3.5);
      for (const side of [-1, 1]) {
        disc(side * 17, 6, 6, INK);
        disc(side * 12, 26, 5, INK);
        const feeler = () => {
          line("M0 0Q2 -12 11 -15", INK, 4);
          disc(12, -15, 4.5, "#ffd84d", 2);
        };
        turned(side * 10, -31, sway * 0.25, feeler, side);
      }
      line("M-26 16Q-24 25 -20 29", "#ffb3bc", 3);
      oval(0, -20, 24, 17, "#43304f", 4);
      for (const side of [-1, 1]) {
        disc(side * 11, -21, 10.5, blinks(pose) ? "#8b6f9c" : "#fff", 3);
        oval(side * 10 + sway * 2, -24, 4.6, blinks(pose) ? 1 : 4.6, INK);
      }
    },
    leaveSeconds: 0.7,
    leave: burst(["#ff5a6e", "#ffd84d", "#fff"], { count: 14, reach: 105, size: 13 }),
  };

  sprites["complex-zumi"] = {
    glideSeconds: 0.24,
    draw(pen, pose) {
      const brush = brushes(pen);
      const { INK, oval, line, shape, turned } = brush;
      const snap = Math.sin(pose.time * 9 + pose.id);
      oval(2, 7, 36, 41, "#0004");
      pen.rotate(bearing(pose.facing));
      legs(brush, pose, "M0 0L17 -9L28 5");
      shape(SPIKED_SHELL, "#a566ff", 4.5);
      line("M-19 5L0 14L19 5M-12 22L0 29L12 22", "#5cf2e0", 5);
      for (const side of [-1, 1]) {
        turned(side * 13, -27, snap * 0.22, () => shape("M-5 0Q3 -12 -8 -25Q18 -17 9 4Z", "#fff1d0", 3.5), side);
      }
      oval(0, -17, 26, 17, "#5b2fae", 4);
      for (const side of [-1, 1]) {
        const eye = () => {
          shape("M-8 -2L10 9Q14 -9 1 -10Q-7 -10 -8 -2Z", "#ffee58", 2.5);
          oval(2, -4, 2.4, 4.5, INK);
        };
        turned(side * 11, -17, 0, eye, side);
      }
    },
    leaveSeconds: 0.8,
    leave: burst(["#a566ff", "#5cf2e0", "#fff"], { count: 18, reach: 130, size: 14 }),
  };
}
