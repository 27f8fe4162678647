"use strict";

// Each sound is a list of notes for the play page's synthesiser. Pitches are in hertz, and times in seconds.
{
  const { above, run } = Renderer.Notes;

  /** One note every `beat`, in semitones from middle C, with the last one held. */
  function tune(wave, beat, semitones, volume = 0.3) {
    const notes = run(semitones.map(above(261.63)), beat, { wave, volume, seconds: beat * 1.4 });
    return notes.with(-1, { ...notes.at(-1), seconds: beat * 4 });
  }

  playmarkArt.sounds = {
    spray: [
      { wave: "noise", from: 5200, to: 1400, seconds: 0.45, volume: 0.7 },
      { wave: "sine", from: 150, to: 42, seconds: 0.22, volume: 0.8 },
    ],
    "enemy-die": [
      { wave: "square", from: 620, to: 1250, seconds: 0.07, volume: 0.16 },
      { wave: "sawtooth", from: 900, to: 110, delay: 0.07, seconds: 0.24, volume: 0.2 },
    ],
    "player-die": [
      { wave: "noise", from: 900, to: 150, seconds: 0.3, volume: 0.6 },
      { wave: "square", from: 520, to: 65, delay: 0.05, seconds: 0.85, volume: 0.18 },
    ],
    "got-goodie": tune("triangle", 0.055, [12, 16, 21, 28], 0.45),
    "reveal-exit": [...tune("sine", 0.08, [7, 14, 18, 21, 26], 0.4), ...tune("triangle", 0.2, [-5, 2], 0.25)],
    "finished-level": [...tune("square", 0.1, [2, 7, 11, 9, 14, 19], 0.14), ...tune("triangle", 0.25, [-17, -10, -5])],
  };

  playmarkArt.jingles = {
    start: tune("triangle", 0.08, [0, 7, 9, 16], 0.4),
    lost: tune("triangle", 0.24, [3, 0, -2, -5, -12], 0.45),
    won: [
      ...tune("square", 0.13, [7, 9, 12, 16, 14, 12, 14, 19, 24], 0.14),
      ...tune("triangle", 0.35, [-12, -7, -5, 0]),
    ],
  };
}
