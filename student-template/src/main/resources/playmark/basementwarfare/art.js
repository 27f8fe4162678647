"use strict";

// Basement Warfare's words and controls. The renderer's header describes every part of an art script.
globalThis.playmarkArt = {
  tagline: "Two players. One keyboard. One basement.",
  goal: "Break crates, dodge the mice, and outshoot your rival to become Lord of the Basement.",
  accent: "#ffc24b",
  units: { time: "seconds" },
  keys: {
    KeyW: "w",
    KeyS: "s",
    KeyA: "a",
    KeyD: "d",
    Space: "space",
    KeyQ: "q",
    ArrowUp: "up",
    ArrowDown: "down",
    ArrowLeft: "left",
    ArrowRight: "right",
    Enter: "enter",
    NumpadEnter: "enter",
    Backslash: "backslash",
    IntlBackslash: "backslash",
  },
  controls: [
    { keys: ["W", "A", "S", "D"], action: "Player 1 moves" },
    { keys: ["Space"], action: "Player 1 shoots" },
    { keys: ["Q"], action: "Player 1 locks aim" },
    { keys: ["↑", "←", "↓", "→"], action: "Player 2 moves" },
    { keys: ["Enter"], action: "Player 2 shoots" },
    { keys: ["\\"], action: "Player 2 locks aim" },
  ],
  sprites: {},
};
