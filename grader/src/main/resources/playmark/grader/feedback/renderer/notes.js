"use strict";

// Writes tunes as notes for the play page's synthesiser. Pitches are in hertz, and times in seconds.
Renderer.Notes = (() => {
  const REST = null;

  /** Gives the function from semitones above a pitch to hertz. A rest stays a rest. */
  const above = (hertz) => (semitones) => (semitones === REST ? REST : hertz * 2 ** (semitones / 12));

  /** One note every `step`, each with the wave, seconds and volume of `voice`. */
  const run = (pitches, step, voice) =>
    pitches.flatMap((from, index) => (from === REST ? [] : [{ from, delay: index * step, ...voice }]));

  return { REST, above, run };
})();
