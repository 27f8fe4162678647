"use strict";

// The sprayer, its cloud and the goodies.
{
  const { brushes, scatter, burst, sprites } = playmarkArt;
  const FUSE_TICKS = 40;

  function can({ slab, shape }, paint) {
    slab(-7, -41, 17, 14, 3, "#fff", 4);
    shape("M-21 -14Q-21 -31 0 -31Q21 -31 21 -14Z", "#c6d0e6", 4);
    slab(-22, -16, 44, 55, 7, paint, 4);
    slab(-20, -2, 40, 26, 0, "#251d40");
    shape("M0 0Q15 19 0 21Q-15 19 0 0Z", "#a5f266");
    slab(-16, -11, 5, 44, 3, "#fff6");
  }

  sprites.sprayer = {
    draw(pen, { age, time }) {
      const brush = brushes(pen);
      const strain = Math.min(1, age / FUSE_TICKS) ** 2;
      const swell = 1 + strain * 0.16 + 0.04 * Math.sin(time * 12);
      brush.glow(30 + 55 * strain, "#ffb347");
      brush.shadow(27);
      pen.rotate(0.16 * strain * Math.sin(time * 42));
      pen.scale(swell, swell);
      can(brush, `hsl(${8 + 30 * strain} 90% 57%)`);
      for (let puff = 0; puff < 3; puff++) {
        const drift = (time * 2.2 + puff / 3) % 1;
        brush.disc(14 + drift * 24, -36 - drift * 12, 7 * Math.sin(drift * Math.PI), "#c8ff8a");
      }
    },
  };

  function cloud(pen, { id, time }, size) {
    const { disc, glow } = brushes(pen);
    glow(80 * size, "#b6ff5c");
    ["#58c94e", "#a5f266", "#eaffc2"].forEach((colour, layer) => {
      for (let puff = 0; puff < 6; puff++) {
        const angle = puff * 1.047 + id + time * (layer % 2 ? 3 : -3);
        const out = (31 - layer * 10) * size;
        const radius = (26 - layer * 6) * (0.8 + 0.35 * scatter(id, puff)) * size;
        disc(Math.cos(angle) * out, Math.sin(angle) * out - layer * 3, radius, colour);
      }
    });
  }

  sprites.spray = {
    draw: (pen, pose) => cloud(pen, pose, 1),
    leaveSeconds: 0.3,
    leave(pen, pose, progress) {
      pen.globalAlpha = 0.7 * (1 - progress) ** 2;
      pen.translate(0, -0.2 * progress);
      cloud(pen, pose, 1 + progress * 0.2);
    },
  };

  const goodie = (colour, emblem) => ({
    draw(pen, { time, id }) {
      const brush = brushes(pen);
      brush.glow(58, colour);
      pen.translate(0, 4 * Math.sin(time * 5 + id));
      brush.disc(0, 0, 40, colour, 4);
      brush.disc(0, 0, 34, "#251d40");
      emblem(brush, pen, time);
    },
    leaveSeconds: 0.5,
    leave: burst([colour, "#fff"], { count: 12, size: 8, fall: -40 }),
  });

  sprites["extra-life"] = goodie("#ff8fb0", ({ shape, line }, pen, time) => {
    const beat = 1 + 0.08 * Math.sin(time * 8);
    pen.scale(beat, beat);
    shape("M0 24C-38 -2 -22 -33 0 -13C22 -33 38 -2 0 24Z", "#ff4d79");
    line("M-17 -6Q-16 -13 -10 -13", "#fff", 4);
  });

  sprites["walk-through"] = goodie("#7fdcff", ({ INK, shape, oval }) => {
    shape("M-19 22V-5A19 19 0 0 1 19 -5V22L10 15L0 23L-10 15Z", "#f2fbff");
    [-7, 7].forEach((x) => oval(x, -4, 3.5, 5.5, INK));
  });

  sprites["more-sprayers"] = goodie("#ffd84d", (brush, pen) => {
    pen.scale(0.55, 0.55);
    [-1, 1].forEach((side) => brush.turned(side * 22, 2, side * 0.2, () => can(brush, "#f4492f")));
  });
}
