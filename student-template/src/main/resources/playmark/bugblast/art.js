"use strict";

// Bug Blast's words and controls. The renderer's header describes every part of an art script.
globalThis.playmarkArt = {
  tagline: "The garden is crawling with Zumi.",
  goal: "Spray every bug, keep out of the cloud, then run for the exit.",
  hero: "player",
  cast: ["complex-zumi", "simple-zumi", "player", "sprayer", "extra-life"],
  keys: {
    ArrowLeft: "left",
    ArrowRight: "right",
    ArrowUp: "up",
    ArrowDown: "down",
    KeyA: "left",
    KeyD: "right",
    KeyW: "up",
    KeyS: "down",
    Space: "space",
  },
  repeats: { keys: ["left", "right", "up", "down"], afterTicks: 4, everyTicks: 3 },
  controls: [
    { keys: ["←", "↑", "↓", "→"], action: "Move" },
    { keys: ["W", "A", "S", "D"], action: "Move" },
    { keys: ["Space"], action: "Drop a sprayer" },
  ],
  shakes: { spray: 0.07, "player-die": 0.14 },
  sprites: {},
};
