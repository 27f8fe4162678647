"use strict";

// The menu, the help and the two endings.
{
  const { spread } = Renderer.Brushes;
  const button = (label, top, go) => ({ label, box: [100, top, 300, 80], go });

  const drifting = (count, opacity) => (pen, board) => {
    playmarkArt.water(pen, board);
    for (let index = 1; index <= count; index++) {
      const size = 20 + 34 * spread(index, 0.755);
      const span = board.height + 2 * size;
      const risen = (spread(index, 0.57) * span + board.time * size * 0.8) % span;
      pen.save();
      pen.globalAlpha = opacity;
      pen.translate(spread(index, 0.618) * board.width + 12 * Math.sin(board.time + index), span - size - risen);
      playmarkArt.sprites.bubble.draw(pen, { width: size, variant: playmarkArt.colours[index % 5] });
      pen.restore();
    }
  };

  const ending = (heading, line) => ({
    heading,
    text: (frame) => [line, `Final score: ${frame.score}`],
    buttons: [button("Menu", 350, "menu")],
  });

  playmarkArt.screens = {
    menu: {
      paint: drifting(26, 0.55),
      heading: "Bubble Shooter",
      text: [playmarkArt.tagline],
      settings: [
        {
          option: "minCluster",
          label: "Smallest group that pops",
          choices: [
            ["4", "4"],
            ["3", "3"],
          ],
        },
      ],
      buttons: [button("Play", 350, "play"), button("Quit", 450, "quit"), button("Help", 550, "help")],
    },
    help: {
      paint: drifting(12, 0.2),
      heading: "How to play",
      text: [
        "Move the mouse to aim, and click to fire.",
        "The dashed line shows exactly where the shot will go. It bounces off the walls.",
        "Join 4 or more of one colour (or 3, if you chose that) and they pop: 50 points each.",
        "Bubbles cut off from the ceiling fall: 100 points each.",
        "Win with 8000 points, or by clearing the board.",
        "You lose if a bubble stays below the red line.",
      ],
      buttons: [button("Back", 550, "menu")],
      keys: { Escape: "menu" },
    },
    play: { keys: { Escape: "menu" } },
    won: { ...ending("You win!", "The reef can breathe again."), paint: drifting(44, 0.55) },
    lost: ending("You lose", "The bubbles crossed the line."),
  };
}
