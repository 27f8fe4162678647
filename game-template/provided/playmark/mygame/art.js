"use strict";

// Sprites and sounds go by their ids: SoundId.GOT_COIN is "got-coin". A sprite is drawn from -0.5 to 0.5 each way.
{
  const box = (pen, colour, size) => {
    pen.fillStyle = colour;
    pen.fillRect(-size / 2, -size / 2, size, size);
  };
  const disc = (pen, colour, radius, x = 0, y = 0) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  const eyes = (pen, { facing }) => {
    for (const x of [-0.14, 0.14]) {
      disc(pen, "white", 0.11, x, -0.06);
      disc(pen, "black", 0.05, x + facing.x * 0.05, -0.06 + facing.y * 0.05);
    }
  };

  globalThis.playmarkArt = {
    tagline: "The vault is guarded.",
    goal: "Collect every coin, and keep away from the guards.",
    hero: "player",
    cast: ["guard", "player", "coin"],
    keys: { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", Space: "space" },
    repeats: { keys: ["left", "right", "up", "down"], afterTicks: 4, everyTicks: 3 },
    controls: [{ keys: ["←", "↑", "↓", "→"], action: "Move" }],
    backdrop(pen, { width, height }) {
      pen.fillStyle = "#1d2433";
      pen.fillRect(0, 0, width, height);
    },
    sprites: {
      wall: { fixed: true, draw: (pen) => box(pen, "#5b6785", 0.94) },
      coin: {
        draw(pen) {
          disc(pen, "#c98f12", 0.25);
          disc(pen, "#ffd84d", 0.18);
        },
      },
      guard: {
        draw(pen, pose) {
          box(pen, "#e5534b", 0.72);
          eyes(pen, pose);
        },
      },
      player: {
        draw(pen, pose) {
          disc(pen, "#3fc1c9", 0.38);
          eyes(pen, pose);
        },
      },
    },
    // A wave is "sine", "square", "triangle", "sawtooth" or "noise".
    sounds: {
      "got-coin": [{ wave: "triangle", from: 880, to: 1320, seconds: 0.1, volume: 0.4 }],
      caught: [{ wave: "sawtooth", from: 330, to: 60, seconds: 0.5, volume: 0.2 }],
      "finished-level": [
        { wave: "square", from: 523, delay: 0.1, seconds: 0.15, volume: 0.15 },
        { wave: "square", from: 784, delay: 0.25, seconds: 0.3, volume: 0.15 },
      ],
    },
  };
}
