"use strict";

// Each sound is a list of notes for the play page's synthesiser. Pitches are in hertz, and times in seconds.
{
  const { REST, above, run } = Renderer.Notes;
  const BEAT = 0.3;

  /** Semitones are counted from A, and each note rings on into the next. */
  const chimes = (semitones, step, voice) => run(semitones.map(above(440)), step, { wave: "sine", ...voice });

  const blip = (from, index) => ({ wave: "sine", from, to: from * 2.4, delay: index * 0.045, seconds: 0.09 });

  playmarkArt.sounds = {
    fire: [
      { wave: "sine", from: 260, to: 70, seconds: 0.16, volume: 0.7 },
      { wave: "noise", from: 700, to: 2600, seconds: 0.14, volume: 0.3 },
    ],
    pop: [420, 560, 500, 750].map((from, index) => ({ ...blip(from, index), volume: 0.5 })),
    win: [
      ...chimes([-4, 0, 3, 8, REST, 5, 8, 12, 15, 20], 0.1, { wave: "triangle", seconds: 0.6, volume: 0.35 }),
      ...chimes([-16, -11, -4], 0.45, { seconds: 1, volume: 0.4 }),
    ],
    lose: [
      ...chimes([0, -4, -7, -8], 0.26, { wave: "triangle", seconds: 0.55, volume: 0.4 }),
      { wave: "sine", from: 200, to: 45, delay: 1, seconds: 1, volume: 0.6 },
    ],
  };

  // Eight bars of a slow waltz in F.
  const melody = [
    [0, REST, 3, 8, REST, 7],
    [5, REST, REST, 0, REST, REST],
    [1, REST, 5, 10, REST, 8],
    [7, REST, 5, 3, REST, REST],
    [0, REST, 3, 8, REST, 12],
    [10, 8, REST, 5, REST, REST],
    [5, REST, 1, -2, 3, REST],
    [-4, REST, REST, REST, REST, REST],
  ];
  const chords = [
    [-28, -12, -9],
    [-31, -12, -7],
    [-23, -11, -7],
    [-21, -14, -9],
    [-28, -12, -9],
    [-31, -12, -7],
    [-21, -14, -11],
    [-28, -12, -9],
  ];

  playmarkArt.music = {
    theme: {
      seconds: melody.flat().length * BEAT,
      notes: [
        ...chimes(melody.flat(), BEAT, { seconds: 0.9, volume: 0.14 }),
        ...chimes(chords.flat(), 2 * BEAT, { wave: "triangle", seconds: 1, volume: 0.13 }),
      ],
    },
  };
}
