"use strict";

// The bubbles. Each colour has an emblem of its own, so that the game can be played without telling colours apart.
{
  const { of: brushes, TURN } = Renderer.Brushes;
  const DIAMETER = 30.375;

  // Emblems are in SVG's notation, on a bubble of radius 10.
  const LOOKS = {
    red: { light: "#ff8a7a", body: "#e5252f", dark: "#7d0a1c", ink: "#fff", emblem: "M0-5.2 5 3.6H-5Z" },
    pink: {
      light: "#fff0f8",
      body: "#ffa3d3",
      dark: "#c9569a",
      ink: "#8c1d5c",
      emblem: "M0 5C-8-.5-3.6-6.6 0-2.4 3.6-6.6 8-.5 0 5Z",
    },
    purple: {
      light: "#bd94ff",
      body: "#7b3fe4",
      dark: "#35127d",
      ink: "#fff",
      emblem: "M0-6 1.6-1.6 6 0 1.6 1.6 0 6-1.6 1.6-6 0-1.6-1.6Z",
    },
    blue: {
      light: "#b4ecff",
      body: "#1fa8f5",
      dark: "#0a529e",
      ink: "#fff",
      emblem: "M-4.8 0a4.8 4.8 0 1 0 9.6 0 4.8 4.8 0 1 0-9.6 0ZM-2.6 0a2.6 2.6 0 1 1 5.2 0 2.6 2.6 0 1 1-5.2 0Z",
    },
    orange: {
      light: "#ffe9a6",
      body: "#ffa21a",
      dark: "#b85600",
      ink: "#6e3000",
      emblem: "M-4.4-3.8h8.8v2.7h-8.8ZM-4.4 1.1h8.8v2.7h-8.8Z",
    },
  };
  // A solution that has set no colour yet still sees its bubbles.
  const COLOURLESS = { light: "#fff", body: "#9aa7b0", dark: "#4a555e", ink: "#fff", emblem: "" };

  const bubble = (pen, { width, variant }) => {
    const { disc, shape } = brushes(pen);
    const look = LOOKS[variant] ?? COLOURLESS;
    pen.save();
    pen.scale(width / 20, width / 20);
    const shade = pen.createRadialGradient(-3.5, -4, 0.5, -1, -1, 11.5);
    shade.addColorStop(0, look.light);
    shade.addColorStop(0.42, look.body);
    shade.addColorStop(0.72, look.body);
    shade.addColorStop(1, look.dark);
    disc(0, 0, 9.8, shade);
    shape(look.emblem, look.ink);
    pen.beginPath();
    pen.arc(0, 0, 7.8, 0.56 * TURN, 0.7 * TURN);
    Object.assign(pen, { strokeStyle: "#ffffffc0", lineWidth: 1.3, lineCap: "round" }).stroke();
    pen.restore();
  };

  /** A ring of droplets flies out as the bubble shrinks. */
  const popping = (pen, pose) => {
    const progress = 1 - pose.width / DIAMETER;
    bubble(pen, pose);
    const { disc } = brushes(pen);
    const { light } = LOOKS[pose.variant] ?? COLOURLESS;
    for (let drop = 0; drop < 8; drop++) {
      const [reach, angle] = [12 + 16 * progress, (drop / 8) * TURN + pose.id];
      disc(reach * Math.cos(angle), reach * Math.sin(angle), Math.max(0, 3 * (1 - progress)), light);
    }
  };

  const shot = (pen, pose) => {
    brushes(pen, "#ffffffb0").disc(0, 0, pose.width / 2 + 1, "transparent", 2);
    bubble(pen, pose);
  };

  const sample = (variant) => ({ width: DIAMETER, height: DIAMETER, variant });

  playmarkArt.colours = Object.keys(LOOKS);
  playmarkArt.sprites.bubble = { draw: bubble, fixed: true, sample: sample("blue") };
  playmarkArt.sprites.popping = { draw: popping, sample: sample("pink") };
  playmarkArt.sprites.falling = { draw: bubble, sample: sample("purple") };
  playmarkArt.sprites.shot = { draw: shot, sample: sample("red") };
}
