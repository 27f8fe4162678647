"use strict";

// All that moves or can be picked up, seen from above and pointing right.
{
  const { sprites, brushes, shards, INK } = playmarkArt;

  playmarkArt.teams = {
    1: { bright: "#5cc8ff", dark: "#1f6fb0" },
    2: { bright: "#ff8a5c", dark: "#b5402a" },
  };

  for (const [number, { bright, dark }] of Object.entries(playmarkArt.teams)) {
    sprites[`player-${number}`] = {
      sample: { width: 56, height: 56, variant: "normal" },
      draw(pen, { x, y, time, angle = 0, variant }) {
        const { slab, oval, light, placed, write, line } = brushes(pen);
        const pace = 6 * Math.sin((x + 0.6 * y) / 7);
        light(0, 0, 38, `${bright}55`);
        if (variant === "untargetable") {
          pen.setLineDash([5, 7]);
          placed(0, 0, 1, time * 120, () => line("M-28 0A28 28 0 1 0 28 0A28 28 0 1 0 -28 0", "#fff", 2));
          pen.setLineDash([]);
          pen.globalAlpha = 0.55 + 0.2 * Math.sin(time * 16);
        }
        oval(pace, -9, 11, 5, "#2b2633", 1.5);
        oval(-pace, 9, 11, 5, "#2b2633", 1.5);
        slab(-20, -11, 12, 22, 4, "#6d5a3f", 2);
        oval(-3, 0, 11, 20, dark, 2);
        slab(6, -3, 23, 6, 1.5, "#c3c9d9", 1.5);
        line("M-1 -15L15 -5M-1 15L11 5", INK, 9.5);
        line("M-1 -15L15 -5M-1 15L11 5", dark, 6.5);
        oval(16, -4, 3.6, 3.6, "#f3c9a2", 1.2);
        oval(12, 4, 3.6, 3.6, "#f3c9a2", 1.2);
        oval(-3, 0, 11.5, 11.5, bright, 2);
        // The number stays upright, so that the players can be told apart without their colours.
        placed(-3, 0, 1, -angle, () => write(number, 0, 1, 15, INK));
      },
    };
  }

  sprites.mouse = {
    sample: { width: 56, height: 50 },
    leaveSeconds: 0.5,
    leave: shards(["#cfc8d8", "#8f889c"], 12, 40, 9),
    draw(pen, { x, y }) {
      const { oval, line, shape } = brushes(pen);
      const scurry = Math.sin((x + y) / 5);
      oval(-1, 0, 25, 20, "#0003");
      line(`M-17 0Q-27 ${9 * scurry} -31 0T-39 ${-4 * scurry}`, "#e79aa6", 3);
      for (const side of [-1, 1]) {
        oval(-11 + 3 * side * scurry, 15 * side, 5, 3, "#e79aa6", 1);
        oval(4 - 3 * side * scurry, 13 * side, 4, 2.5, "#e79aa6", 1);
      }
      oval(-5, 0, 18, 14.5, "#a7a0b4", 2);
      oval(-7, 0, 11, 6, "#c1bacd");
      line("M6 -9Q19 -7 24 0Q19 7 6 9", INK, 4);
      shape("M3 -9Q19 -8 24 0Q19 8 3 9Z", "#b7b0c4");
      for (const side of [-1, 1]) {
        line(`M20 ${2 * side}L26 ${12 * side}M19 ${2 * side}L20 ${14 * side}`, "#fffa", 0.8);
        oval(6, 12 * side, 6.5, 7.5, "#a7a0b4", 1.5);
        oval(7, 12.5 * side, 3.6, 4.6, "#e79aa6");
        oval(16, 3.8 * side, 1.9, 1.7, "#e3243b");
      }
      oval(24, 0, 2.4, 2.4, "#f07f93", 1);
    },
  };

  sprites.bullet = {
    sample: { width: 24, height: 24 },
    leaveSeconds: 0.18,
    leave(pen, pose, progress) {
      // It was last seen up to one tick's flight short of what it hit.
      pen.translate(14, 0);
      shards(["#fff3b0", "#ffb347"], 8, 22, 7)(pen, pose, progress);
    },
    draw(pen) {
      const { shape, oval, light } = brushes(pen);
      light(0, 0, 14, "#ffd76a99");
      shape("M0 -3L-30 0L0 3Z", "#ffc24baa");
      oval(0, 0, 4.5, 3, "#fffbe0");
    },
  };

  /** Each emblem fits a box of 20 by 20. The display uses them too. */
  playmarkArt.emblems = {
    ammo: {
      colour: "#ffd257",
      outline: "M-9 9V-3Q-9 -8 -6.5 -10Q-4 -8 -4 -3V9ZM-2.5 9V-3Q-2.5 -8 0 -10Q2.5 -8 2.5 -3V9Z" +
        "M4 9V-3Q4 -8 6.5 -10Q9 -8 9 -3V9Z",
    },
    health: { colour: "#ff6b81", outline: "M0 10C-16 -2 -7 -14 0 -5C7 -14 16 -2 0 10Z" },
    shield: { colour: "#8be9ff", outline: "M0 -10L9 -7Q10 6 0 11Q-10 6 -9 -7Z" },
    speed: { colour: "#8dff8a", outline: "M4 -11L-8 2H-1L-4 11L8 -3H1Z" },
    damage: { colour: "#e09bff", outline: "M0 -11L3 -4L10 -6L6 0L10 6L3 4L0 11L-3 4L-10 6L-6 0L-10 -6L-3 -4Z" },
  };

  for (const [kind, { colour, outline }] of Object.entries(playmarkArt.emblems)) {
    sprites[`${kind}-drop`] = {
      sample: { width: 31, height: 31 },
      leaveSeconds: 0.45,
      leave(pen, pose, progress) {
        const { shape, placed } = brushes(pen);
        pen.globalAlpha = 1 - progress;
        placed(0, -36 * progress, 1 + progress, 0, () => shape(outline, colour));
      },
      draw(pen, { time }) {
        const { slab, light, shape } = brushes(pen);
        light(0, 0, 32 + 4 * Math.sin(time * 4), `${colour}88`);
        slab(-15.5, -15.5, 31, 31, 8, colour);
        slab(-13.5, -13.5, 27, 27, 6, "#1d1a29");
        shape(outline, colour);
      },
    };
  }
}
