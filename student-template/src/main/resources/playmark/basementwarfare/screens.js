"use strict";

// The menu, the options and the three endings.
{
  const { brushes, sprites, teams, backdrop } = playmarkArt;

  // The room never changes, and has too many bricks to paint on every frame.
  let painted = null;

  function paintRoom({ width, height }) {
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    const { figure } = brushes(pen);
    backdrop(pen, { width, height });
    for (let x = 25; x < width; x += 50) {
      const side = x < 50 || x > width - 50;
      for (let y = 25; y < height; y += side ? 50 : height - 50) {
        figure(sprites.wall, x, y, 1);
      }
    }
    for (const [x, y, variant] of [[100, 600], [200, 600, "cracked"], [100, 100]]) {
      figure(sprites.crate, x, y, 2, { variant });
      figure(sprites.crate, width - x, y, 2);
    }
    return pen.canvas;
  }

  function room(pen, stage) {
    painted ??= paintRoom(stage);
    pen.drawImage(painted, 0, 0);
    brushes(pen).light(700 + 50 * Math.sin(stage.time), 260, 560, "#ffcf8726");
  }

  function faceOff(pen, stage) {
    const { time } = stage;
    const { figure } = brushes(pen);
    const lap = Math.sin(time / 2);
    room(pen, stage);
    figure(sprites.mouse, 700 + 390 * lap, 618, 1.2, { angle: Math.cos(time / 2) > 0 ? 0 : 180 });
    figure(sprites["player-1"], 240, 370, 4.4, { angle: 5 * Math.sin(time * 1.3) });
    figure(sprites["player-2"], 1160, 370, 4.4, { angle: 180 + 5 * Math.cos(time * 1.1) });
  }

  const crowning = (number) => (pen, stage) => {
    const { slab, oval, light, shape, line, placed, figure } = brushes(pen);
    const { time } = stage;
    const crown = "M-30 18L-38 -18L-17 -2L0 -26L17 -2L38 -18L30 18Z";
    room(pen, stage);
    light(700, 390, 300, `${teams[number].bright}66`);
    Renderer.Brushes.confetti(90, stage, (x, y, bit) => {
      const colour = ["#ffd257", teams[number].bright, "#fff"][bit % 3];
      placed(x, y, 1, 90 * time + 40 * bit, () => slab(-6, -3, 12, 6, 0, colour));
    });
    figure(sprites[`player-${number}`], 700, 425, 3.4, { angle: 90 + 14 * Math.sin(time * 2) });
    placed(700, 315 + 6 * Math.sin(time * 3), 1.4, 0, () => {
      line(crown, playmarkArt.INK, 6);
      shape(crown, "#ffd257");
      [-18, 0, 18].forEach((x) => oval(x, 9, 4, 4, teams[number].dark));
    });
  };

  const healthLeft = (frame) => `Health left: ${[1, 2].map((n) => frame?.values[`health-${n}`] ?? "–").join(" to ")}.`;

  const ending = (paint, heading, verdict) => ({
    paint,
    heading,
    text: (frame) => [verdict, `${healthLeft(frame)} Press Space for the menu.`],
    buttons: [
      { label: "Menu", box: [450, 560, 230, 64], go: "menu" },
      { label: "Rematch", box: [720, 560, 230, 64], go: "play" },
    ],
    keys: { Space: "menu", Escape: "menu" },
  });

  const numbers = (...values) => [...values.map((value) => [`${value}`, `${value}`]), ["inf", "INF"]];

  playmarkArt.screens = {
    menu: {
      paint: faceOff,
      heading: "Basement Warfare",
      text: [
        "Player 1: W A S D to move, Space to shoot, Q to lock your aim.",
        "Player 2: arrows to move, Enter to shoot, \\ to lock your aim.",
      ],
      buttons: [
        { label: "Play", box: [560, 300, 280, 74], go: "play" },
        { label: "Options", box: [560, 396, 280, 66], go: "options" },
        { label: "Quit", box: [560, 484, 280, 66], go: "quit" },
      ],
    },
    options: {
      paint: room,
      heading: "Options",
      text: ["Press any key to go back."],
      settings: [
        { option: "overtime", label: "Overtime", choices: [["true", "On"], ["false", "Off"]] },
        { option: "timer", label: "Timer, in seconds", choices: numbers(30, 60, 120, 180, 300) },
        { option: "bullets", label: "Bullets", choices: numbers(30, 50, 99) },
      ],
      levels: { label: "Map" },
      buttons: [{ label: "Back", box: [585, 580, 230, 58], go: "menu" }],
      keys: { any: "menu" },
    },
    play: { keys: { Escape: "menu" } },
    "player-1-won": ending(crowning(1), "Player 1 wins!", "All hail the Lord of the Basement."),
    "player-2-won": ending(crowning(2), "Player 2 wins!", "All hail the Lord of the Basement."),
    draw: ending(faceOff, "A draw", "The basement still belongs to the mice."),
  };
}
