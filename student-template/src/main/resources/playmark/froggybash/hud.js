"use strict";

// The time bar, the heart and the speaker. The speaker's box is the one that the handout gives for clicks.
{
  const { brushes } = playmarkArt;
  const WIDTH_PER_TICK = 0.2;

  function timeBar({ box }, ticks) {
    const width = Math.min(300, Math.max(0, ticks * WIDTH_PER_TICK));
    box(0, 0, 300, 4.6, "#160c09");
    box(0, 0, width, 4, `hsl(${Math.min(115, width * 0.7)} 78% 54%)`);
    box(0, 0.6, width, 0.9, "#fff5");
  }

  function heart({ shape, line }, broken) {
    shape("M12 22.5C2 16 5.5 7.5 12 12.4C18.5 7.5 22 16 12 22.5Z", broken ? "#6f5f5e" : "#f0435a", 0.7);
    if (broken) {
      line("M12 12.4l-1.4 3 2.6 2-1.2 4.6", "#23160f", 0.8);
    } else {
      line("M7.8 14.8q.2-1.8 1.8-1.8", "#ffd0d6", 0.8);
    }
  }

  function speaker({ shape, line }, playing) {
    shape("M283 8h10q3 0 3 3v10q0 3-3 3h-10q-3 0-3-3V11q0-3 3-3Z", "#160c09aa");
    shape("M282.6 14h2.2l3.2-2.8v9.6l-3.2-2.8h-2.2Z", "#fff3da");
    if (playing) {
      line("M289.8 14q1.4 2 0 4M291.7 12.2q3 3.8 0 7.6", "#fff3da", 0.9);
    } else {
      line("M290 14.2l3.6 3.6m0-3.6l-3.6 3.6", "#ff8577", 1);
    }
  }

  playmarkArt.hud = (pen, { values, music, outcome }) => {
    const paint = brushes(pen);
    timeBar(paint, values?.time ?? 0);
    heart(paint, outcome === "lost");
    speaker(paint, Boolean(music));
  };
}
