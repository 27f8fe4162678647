"use strict";

// The instructions, the loss and the victory.
{
  const { brushes, sprites, backdrop } = playmarkArt;

  function hoppingFrog(pen, x, radius, time) {
    const y = 138 - radius - 3.2 * radius * Math.abs(Math.sin(time * 2.4 + x));
    brushes(pen).figure(sprites.frog, x, y, 1, { time, width: 2 * radius, height: 2 * radius, mirrored: x >= 150 });
  }

  /** The barn, darkened behind the words. */
  function stage(pen) {
    const { box, fade } = brushes(pen);
    backdrop(pen);
    box(0, 0, 300, 150, fade(0, 150, "#120806dd", "#120806cc", "#12080622"));
  }

  function standOff(pen, { time }) {
    stage(pen);
    brushes(pen).figure(sprites.player, 42, 118, 2.4, { time });
    hoppingFrog(pen, 268, 14, time);
    hoppingFrog(pen, 236, 9, time);
    hoppingFrog(pen, 212, 6, time);
  }

  function frogParty(pen, { time }) {
    stage(pen);
    [[26, 13], [58, 7], [84, 9], [216, 7], [242, 10], [275, 13]].forEach(([x, r]) => hoppingFrog(pen, x, r, time));
  }

  function henParty(pen, board) {
    const { box, figure } = brushes(pen);
    const { time } = board;
    stage(pen);
    Renderer.Brushes.confetti(70, board, (x, y, bit) => {
      const height = 0.3 + 1.3 * Math.abs(Math.sin(time * 4 + bit));
      box(x + 3 * Math.sin(time * 2 + bit), y, 1.8, height, `hsl(${bit * 47} 85% 62% / 75%)`);
    });
    const y = 118 - 9 * Math.abs(Math.sin(time * 4));
    figure(sprites.player, 42, y, 2.4, { time, variant: "walking" });
    figure(sprites.player, 258, y, 2.4, { time, variant: "walking", mirrored: true });
  }

  const MIDDLE = [118, 108, 64, 17];

  playmarkArt.screens = {
    menu: {
      paint: standOff,
      heading: "Froggy Bash",
      text: [
        "Splash every frog in 25 seconds. Big ones split in two, and one touch is fatal.",
        "Walk with A and D, or ← and →. Shoot with L or ↑, one stream at a time.",
        "Press M or click the speaker to pause the music.",
      ],
      buttons: [{ label: "Start", box: MIDDLE, go: "play" }],
    },
    play: { hover: { label: "Instructions", box: [230, 10, 46, 12], screen: "menu" } },
    lost: {
      paint: frogParty,
      heading: "The frogs win",
      text: (frame) => [frame?.values?.time === 0 ? "The time ran out." : "A frog got you."],
      buttons: [{ label: "Restart", box: MIDDLE, go: "play" }],
    },
    won: {
      paint: henParty,
      heading: "The barn is yours!",
      text: (frame) => [
        `Every frog is gone, with ${((frame?.values?.time ?? 0) / 60).toFixed(1)} seconds to spare.`,
        "Too easy? In spicy mode another frog may drop in every 7 seconds.",
      ],
      buttons: [
        { label: "Play Again", box: [82, 108, 64, 17], go: "play" },
        { label: "Spicy", box: [154, 108, 64, 17], go: "play", options: { spicy: "true" } },
      ],
    },
  };
}
