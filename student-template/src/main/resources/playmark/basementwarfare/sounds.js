"use strict";

// Each sound is a list of notes for the play page's synthesiser. Pitches are in hertz, and times in seconds.
{
  const run = (wave, gap, volume, pitches) => Renderer.Notes.run(pitches, gap, { wave, volume, seconds: gap * 2.5 });

  playmarkArt.sounds = {
    fire: [
      { wave: "noise", from: 3200, to: 500, seconds: 0.13, volume: 0.7 },
      { wave: "square", from: 330, to: 70, seconds: 0.09, volume: 0.2 },
    ],
    hurt: [
      { wave: "sawtooth", from: 260, to: 90, seconds: 0.28, volume: 0.3 },
      { wave: "sine", from: 120, to: 45, seconds: 0.2, volume: 0.7 },
    ],
    "shield-block": [1180, 1770, 2630].map((from) => ({ wave: "triangle", from, seconds: 0.4, volume: 0.22 })),
    "crate-break": [
      ...run("noise", 0.05, 0.8, [900, 1500, 620, 380]),
      { wave: "triangle", from: 170, to: 60, seconds: 0.18, volume: 0.5 },
    ],
    pickup: run("triangle", 0.06, 0.4, [587, 880, 1175]),
    overtime: [...run("square", 0.16, 0.16, [440, 622, 440, 622, 880]), ...run("sine", 0.4, 0.5, [110, 110])],
  };

  const fanfare = [
    ...run("square", 0.13, 0.14, [294, 294, 392, 494, 440, 494, 587, 784]),
    ...run("triangle", 0.3, 0.4, [98, 131, 147, 196]),
  ];

  playmarkArt.jingles = {
    start: run("triangle", 0.11, 0.4, [196, 196, 294, 392]),
    "player-1-won": fanfare,
    "player-2-won": fanfare,
    draw: run("triangle", 0.22, 0.4, [330, 311, 294, 277]),
  };

  playmarkArt.shakes = { hurt: 6, "crate-break": 3, overtime: 8 };
}
