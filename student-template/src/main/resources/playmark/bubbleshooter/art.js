"use strict";

// Bubble Shooter's words and controls. The renderer's header describes every part of an art script.
globalThis.playmarkArt = {
  tagline: "The reef is filling up with bubbles.",
  goal: "Pop groups of one colour. Reach 8000 points, or clear the board, before the bubbles cross the line.",
  accent: "#ffc857",
  pointer: true,
  keys: {},
  controls: [
    { keys: ["Mouse"], action: "Aim" },
    { keys: ["Click"], action: "Fire" },
    { keys: ["Esc"], action: "Back to the menu" },
  ],
  sprites: {},
};
