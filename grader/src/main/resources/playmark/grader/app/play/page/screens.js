// What the cards over the board say. A screen is {kind, headline, detail, stack, action, saved}.

const points = (frame) => `${frame.score.toLocaleString("en")} points`;

const FAILED_STARTS = {
  NO_FIRST_LEVEL: "init returned NO_FIRST_LEVEL: it found no file for the first level.",
  LEVEL_ERROR: "init returned LEVEL_ERROR: it could not load the level's file.",
};

export const titleScreen = (game, art) => ({
  kind: "title",
  headline: game.title,
  detail: `${art.tagline}\n${art.goal}`,
  action: "Play",
});

export const farewellScreen = (saved) => ({
  kind: "left",
  headline: "Thanks for playing",
  detail: "You can close this tab.",
  saved,
});

export const takenOverScreen = () => ({
  kind: "left",
  headline: "Another tab took over",
  detail: "The game goes on there. You can bring it back.",
  action: "Play here",
});

export const refusalScreen = (reason) => ({
  kind: "fault",
  headline: "The game cannot start",
  detail: "Mend this, save, and play again.",
  stack: [reason],
});

export const brokenScreen = (error) => ({
  kind: "fault",
  headline: "The game is no longer running",
  detail: "Look at the terminal that started it, and start it again there.",
  stack: [error.message],
});

/** The screen for a tick that ended a life or a level, in a game that goes on. */
export function interludeScreen(ending, next) {
  if (ending.status === "PLAYER_DIED") {
    const detail = ending.lives === 1 ? "One life left. Make it count." : `${ending.lives} lives left.`;
    return { kind: "died", headline: "Life lost", detail, action: "Try again" };
  }
  const detail = `${points(ending)} so far.`;
  return { kind: "level", headline: "Level cleared!", detail, action: `Level ${next.level}` };
}

/** The screen for a game that the code could not start or go on with. `last` is its last frame, if it had one. */
export function faultScreen({ fault, hint, saved }, last) {
  if (fault) {
    const headline = fault.tick > 0 ? `The code stopped on tick ${fault.tick}` : "The code stopped before tick 1";
    return { kind: "fault", headline, detail: fault.reason, stack: fault.stack, saved };
  }
  if (last.status in FAILED_STARTS) {
    const detail = FAILED_STARTS[last.status];
    return { kind: "fault", headline: `Level ${last.level} did not start`, detail, stack: hint ? [hint] : [], saved };
  }
  const detail = `It returned ${last.status}, and named no outcome.`;
  return { kind: "fault", headline: `The game ended on tick ${last.tick}`, detail, saved };
}

/** The screen for the answer that ended a game on a grid. */
export function finalScreen(answer, last) {
  const again = { action: "Play again", saved: answer.saved };
  if (answer.fault || last.status in FAILED_STARTS) {
    return { ...faultScreen(answer, last), ...again };
  }
  if (last.status === "PLAYER_WON") {
    return { kind: "won", headline: "You won!", detail: `Every level cleared, with ${points(last)}.`, ...again };
  }
  return { kind: "lost", headline: "Game over", detail: `${points(last)}, on level ${last.level}.`, ...again };
}

/** Stands in for a screen that an art script lacks, such as that of an outcome which its game should never have. */
export const outcomeScreen = (name) => ({
  heading: name[0].toUpperCase() + name.slice(1).replaceAll("-", " "),
  buttons: [
    { label: "Play", go: "play" },
    { label: "Menu", go: "menu" },
  ],
});
