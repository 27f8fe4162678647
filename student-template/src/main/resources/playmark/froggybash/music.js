"use strict";

// A barn dance in G, eight bars long: a plucked tune, a two-step bass and a brush on the off-beat.
{
  const { REST, above } = Renderer.Notes;
  const EIGHTH = 0.2;
  const pitch = above(392);

  // Each bar is its chord's root, then its eight eighth-notes, all in semitones from G.
  const BARS = [
    [0, [0, 4, 7, REST, 9, 7, 4, 7]],
    [0, [12, REST, 7, 4, 2, 4, 0, REST]],
    [5, [5, 9, 12, REST, 14, 12, 9, 5]],
    [7, [7, REST, 11, 14, 11, 7, 2, REST]],
    [0, [4, 3, 4, 7, 12, REST, 16, 12]],
    [5, [14, 12, 9, REST, 5, 9, 12, 9]],
    [7, [7, 11, 14, 11, 9, 7, 2, 4]],
    [0, [0, REST, 12, REST, 0, REST, -5, -3]],
  ];

  function bar([root, tune], number) {
    return tune.flatMap((semitone, eighth) => {
      const delay = (number * 8 + eighth) * EIGHTH;
      const bass = pitch(root - 24 - (eighth % 4 ? 5 : 0));
      const backing = eighth % 2
        ? { wave: "noise", from: 6500, to: 4500, seconds: 0.05, volume: 0.07, delay }
        : { wave: "triangle", from: bass, seconds: EIGHTH * 1.5, volume: 0.3, delay };
      const pluck = { wave: "square", from: pitch(semitone), seconds: EIGHTH * 0.9, volume: 0.06, delay };
      return semitone === REST ? [backing] : [backing, pluck];
    });
  }

  playmarkArt.music = { theme: { seconds: BARS.length * 8 * EIGHTH, notes: BARS.flatMap(bar) } };
}
