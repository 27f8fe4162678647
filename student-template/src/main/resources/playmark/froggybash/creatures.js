"use strict";

// The hen, the frogs and the stream. Each faces right and fills its object's box, so what looks like a touch is one.
{
  const { brushes, sprites } = playmarkArt;
  const { spread } = Renderer.Brushes;

  // Drawn for a box of 10 by 18.75.
  function hen(pen, { width, height, variant, time }) {
    const { shape, line, oval } = brushes(pen);
    const swing = variant === "walking" ? Math.sin(time * 24) : 0;
    pen.scale(width / 10, height / 18.75);
    oval(0, 9.3, 5.5, 0.9, "#0004");
    for (const side of [-1, 1]) {
      const lift = Math.max(0, side * swing);
      line(`M${side * 1.1} 5L${side * (1.1 + swing * 1.8)} ${8.9 - lift}h1.8`, "#e8821e", 0.8);
    }
    pen.translate(0, 0.15 * Math.sin(time * 4) - 0.4 * Math.abs(swing));
    shape("M-3 2Q-7 0-6.2-3.6Q-4.8-3.4-4.4-2.2Q-4.6-4-3.6-4.4Q-2.2-2.6-1.6 0Z", "#e9dcc6", 0.4);
    shape("M-.8-6.4Q-1.8-8.8-.1-8.4Q.5-10.2 1.6-8.7Q3.2-9.6 3-6.6Z", "#ee4238", 0.4);
    const body = "M-1.5-4.6C-1.5-8.2 3.9-8.2 3.9-4.6C3.9-2 5-1 5 1.6C5 7.4-5 7.4-5 1.2C-5-1.6-1.5-.6-1.5-4.6Z";
    shape(body, "#fffaf0", 0.4);
    oval(3.7, -2.7, 0.7, 1.1, "#ee4238", 0.3);
    shape("M3.5-5.3L6-4.4L3.5-3.5Z", "#ffb52e", 0.35);
    oval(2.1, -5.1, 0.6, 0.7, "#23160f");
    oval(2.3, -5.35, 0.2, 0.2, "#fff");
    pen.rotate(swing * 0.18);
    shape("M1.6.6Q2 4.2-1.2 4Q-3.2 3.6-3.6 1.2Q-1 1.6 1.6.6Z", "#ecdfc8", 0.35);
  }

  sprites.player = { draw: hen, sample: { width: 10, height: 18.75, variant: "standing" } };

  // Smaller frogs are yellower, so that the last generation can be told at a glance.
  const hue = (width) => Math.min(140, 52 + width * 4);

  // Drawn for a radius of 10. The legs hang in the air, and fold as the floor comes near.
  function frog(pen, { id, y, width, height, time }) {
    const { shape, line, oval, fade } = brushes(pen);
    const skin = (light) => `hsl(${hue(width)} 62% ${light}%)`;
    const stretch = Math.min(1, Math.max(0, (135 - y - height / 2) / 30)) || 0;
    pen.scale(width / 20, height / 20);
    for (const side of [-1, 1]) {
      const leg = `M${side * 5} 3L${side * (9 - stretch)} ${2 + 2.5 * stretch}L${side * 6.4} 8.8h${side * 2.6}`;
      line(leg, "#23160f", 3.3);
      line(leg, skin(38), 2.2);
    }
    oval(0, 1, 8.4, 7.2, fade(-6, 8, skin(58), skin(42)), 0.6);
    oval(1, 4.6, 5, 3 + 0.3 * Math.sin(time * 7 + id), "#f6f5c6");
    [[-6, -0.6, 0.9], [-5.4, 2.4, 0.7], [-3.9, -2, 0.5]].forEach(([x, at, r]) => oval(x, at, r, r, skin(35)));
    for (const x of [-2.9, 4.3]) {
      oval(x, -6.4, 3.2, 3.3, skin(57), 0.6);
      oval(x + 0.3, -6.4, 2.2, 2.3, "#fff");
      oval(x + 1, -6.1, 1.2, 1.4, "#23160f");
      oval(x + 1.3, -6.7, 0.4, 0.4, "#fff");
    }
    line("M-3.2-1Q1.8 3.2 6.6-1.2", "#23160f", 0.65);
    shape("M-3.4 7l-1.2 2.6h3.6l-.6-2.2ZM3.2 7.4l-.6 2.2h3.6L5 7Z", skin(50), 0.5);
  }

  function splash(pen, { id, width }, progress) {
    const { oval } = brushes(pen);
    for (let drop = 0; drop < 14; drop++) {
      const angle = 2 * Math.PI * spread(drop + id);
      const out = width * (0.25 + Math.sqrt(progress) * (0.3 + 0.6 * spread(drop, 0.41)));
      const size = 0.01 + (1 - progress) * width * 0.1;
      const colour = drop % 2 ? "#a8e6ff" : `hsl(${hue(width)} 70% 60%)`;
      oval(out * Math.cos(angle), out * Math.sin(angle) + 9 * progress ** 2, size, size, colour);
    }
  }

  sprites.frog = { draw: frog, leave: splash, leaveSeconds: 0.45, sample: { width: 20, height: 20 } };

  function stream(pen, { width, height, time }) {
    const { box, line, oval, fade } = brushes(pen);
    const top = -height / 2;
    oval(0, -top - 0.6, width * 1.7, 1, "#6cc9f599");
    box(-width, top + 1, 2 * width, height - 2, "#5cc8ff22");
    box(-width / 2, top + 1, width, height - 1.5, fade(top, -top, "#b9ecff", "#3ba7f0"));
    // However tall a solution makes its stream, the glints end.
    for (let along = 9 - ((time * 70) % 7); along < Math.min(height, 1000) - 4; along += 7) {
      line(`M${0.4 * Math.sin(along)} ${top + along}v2.5`, "#fffc", 0.55);
    }
    oval(0, top + 1.5, width * 0.72, 1.5, "#f0fbff");
    for (let drop = 0; drop < 6; drop++) {
      const fall = (time * 3 + spread(drop)) % 1;
      const size = 0.75 - 0.6 * fall;
      oval((drop % 2 ? 1 : -1) * (1 + 3.2 * fall), top + 1 + 7 * fall ** 2, size, size, "#c9f0ff");
    }
  }

  sprites.stream = { draw: stream, sample: { width: 2.5, height: 20 } };
}
