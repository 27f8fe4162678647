"use strict";

// The menu, the options and the three endings.
{
  const { tools, sprites, teams, noise, backdrop } = playmarkArt;

  function pose(pen, sprite, [x, y], scale, angle, more = {}) {
    const { draw, sample } = sprites[sprite];
    tools(pen).placed(x, y, scale, angle, () => draw(pen, { ...sample, x, y, angle, time: 0, ...more }));
  }

  // The room never changes, and has too many bricks to paint on every frame.
  let painted = null;

  function paintRoom({ width, height }) {
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    backdrop(pen, { width, height });
    for (let x = 25; x < width; x += 50) {
      const side = x < 50 || x > width - 50;
      for (let y = 25; y < height; y += side ? 50 : height - 50) {
        pose(pen, "wall", [x, y], 1, 0);
      }
    }
    for (const [x, y, variant] of [[100, 600], [200, 600, "cracked"], [100, 100]]) {
      pose(pen, "crate", [x, y], 2, 0, { variant });
      pose(pen, "crate", [width - x, y], 2, 0);
    }
    return pen.canvas;
  }

  function room(pen, stage) {
    painted ??= paintRoom(stage);
    pen.drawImage(painted, 0, 0);
    tools(pen).light(700 + 50 * Math.sin(stage.time), 260, 560, "#ffcf8726");
  }

  function faceOff(pen, stage) {
    const { time } = stage;
    const lap = Math.sin(time / 2);
    room(pen, stage);
    pose(pen, "mouse", [700 + 390 * lap, 618], 1.2, Math.cos(time / 2) > 0 ? 0 : 180);
    pose(pen, "player-1", [240, 370], 4.4, 5 * Math.sin(time * 1.3));
    pose(pen, "player-2", [1160, 370], 4.4, 180 + 5 * Math.cos(time * 1.1));
  }

  const crowning = (number) => (pen, stage) => {
    const { block, blob, light, patch, stroke, placed } = tools(pen);
    const { time } = stage;
    const crown = "M-30 18L-38 -18L-17 -2L0 -26L17 -2L38 -18L30 18Z";
    room(pen, stage);
    light(700, 390, 300, `${teams[number].bright}66`);
    for (let bit = 0; bit < 90; bit++) {
      const y = 700 * ((noise(bit, 1) + time * (0.08 + 0.1 * noise(bit, 2))) % 1);
      const colour = ["#ffd257", teams[number].bright, "#fff"][bit % 3];
      placed(1400 * noise(bit, 3), y, 1, 90 * time + 40 * bit, () => block(-6, -3, 12, 6, colour));
    }
    pose(pen, `player-${number}`, [700, 425], 3.4, 90 + 14 * Math.sin(time * 2));
    placed(700, 315 + 6 * Math.sin(time * 3), 1.4, 0, () => {
      stroke(crown, playmarkArt.INK, 6);
      patch(crown, "#ffd257");
      [-18, 0, 18].forEach((x) => blob(x, 9, 4, 4, teams[number].dark));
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
