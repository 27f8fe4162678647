"use strict";

// Froggy Bash's words and controls. The renderer's header describes every part of an art script.
globalThis.playmarkArt = {
  tagline: "The barn is hopping, and the hen has a hose.",
  goal: "Splash every frog before the time runs out, and let none of them touch you.",
  accent: "#ffc23d",
  pointer: true,
  units: { time: "ticks" },
  keys: { KeyA: "a", KeyD: "d", ArrowLeft: "left", ArrowRight: "right", KeyL: "l", ArrowUp: "up", KeyM: "m" },
  controls: [
    { keys: ["A", "D"], action: "Walk" },
    { keys: ["←", "→"], action: "Walk" },
    { keys: ["L", "↑"], action: "Shoot" },
    { keys: ["M"], action: "Music" },
  ],
  sprites: {},
  sounds: {},
  brushes: (pen) => Renderer.Brushes.of(pen, "#23160f"),
};
