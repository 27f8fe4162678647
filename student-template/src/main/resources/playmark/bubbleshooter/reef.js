"use strict";

// The water, the cannon, its guide and the score.
{
  const TURN = 2 * Math.PI;
  const LOSING_LINE = 20 * 30.375;
  const WINNING_SCORE = 8000;
  const FONT = "system-ui, sans-serif";

  const blend = (gradient, ...colours) => {
    colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
    return gradient;
  };

  const fill = (pen, fillStyle, outline) => Object.assign(pen, { fillStyle }).fill(new Path2D(outline));

  const disc = (pen, fillStyle, x, y, radius) => {
    pen.beginPath();
    pen.arc(x, y, radius, 0, TURN);
    Object.assign(pen, { fillStyle }).fill();
  };

  const slab = (pen, fillStyle, ...box) => {
    pen.beginPath();
    pen.roundRect(...box);
    Object.assign(pen, { fillStyle }).fill();
  };

  const kelp = (pen, x, height, sway) => {
    const [waist, top] = [700 - height / 2, 700 - height];
    const up = `M${x - 7} 700Q${x - sway - 9} ${waist + height / 4} ${x - 5} ${waist}T${x + sway / 2} ${top}`;
    fill(pen, "#0b4a55", `${up}Q${x + sway + 12} ${waist - height / 4} ${x + 6} ${waist}T${x + 7} 700Z`);
  };

  playmarkArt.water = (pen, { width, height }) => {
    pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, height), "#0d4668", "#082c4c", "#05192f");
    pen.fillRect(0, 0, width, height);
    const light = blend(pen.createLinearGradient(0, 0, 0, 560), "#9fe8ff26", "#9fe8ff00");
    fill(pen, light, "M40 0h60l130 560H110ZM170 0h30l140 560h-70ZM290 0h80l130 440v120h-70Z");
    [
      [18, 210, 14],
      [46, 140, -12],
      [84, 95, 10],
      [410, 110, -10],
      [452, 230, 16],
      [484, 160, -12],
    ].forEach((frond) => kelp(pen, ...frond));
    fill(pen, "#0a2740", "M0 662Q70 632 150 660T330 656T500 650V700H0Z");
    fill(pen, "#061a2d", "M0 680Q110 660 230 678T500 672V700H0Z");
  };

  playmarkArt.backdrop = (pen, board) => {
    playmarkArt.water(pen, board);
    pen.fillStyle = blend(pen.createLinearGradient(0, LOSING_LINE, 0, LOSING_LINE + 30), "#ff5d5d38", "#ff5d5d00");
    pen.fillRect(0, LOSING_LINE, board.width, 30);
    pen.fillStyle = "#ff7b7bb0";
    pen.fillRect(0, LOSING_LINE, board.width, 1.5);
  };

  /** The porthole is opaque, so the recoil hides the cannon by drawing it again with a shorter barrel. */
  const cannon = (pen, { width, height }) => {
    const [rim, muzzle] = [height / 2, width / 2 - 4];
    disc(pen, "#7a5420", 0, 0, rim);
    disc(pen, "#0b2238", 0, 0, rim - 3);
    const brass = blend(pen.createLinearGradient(0, -17, 0, 17), "#8a5a17", "#ffe7a3", "#e0a838", "#7a4c10");
    slab(pen, brass, 0, -14, muzzle - 2, 28, 2);
    slab(pen, brass, muzzle - 8, -17, 8, 34, 3);
    slab(pen, "#00000050", muzzle - 10, -14, 2, 28, 0);
    disc(pen, "#e0a838", 0, 0, 23);
    disc(pen, "#3a2608", 0, 0, 17.5);
    for (let rivet = 0; rivet < 8; rivet++) {
      disc(pen, "#fff1c4", 20.2 * Math.cos((rivet / 8) * TURN), 20.2 * Math.sin((rivet / 8) * TURN), 1.2);
    }
  };

  const recoil = (pen, pose) => {
    cannon(pen, pose);
    const puff = (pose.height - pose.width) / 26;
    [-13, 0, 13].forEach((y) => disc(pen, "#dff6ffa0", 62 - 14 * puff - Math.abs(y) / 3, y, Math.max(0, 9 * puff)));
  };

  const guide = (pen, { width, height, time = 0 }) => {
    pen.beginPath();
    pen.moveTo(-width / 2, 0);
    pen.lineTo(width / 2, 0);
    pen.setLineDash([7, 11]);
    Object.assign(pen, { strokeStyle: "#e4f8ffc8", lineWidth: height * 0.75, lineCap: "round" });
    Object.assign(pen, { lineDashOffset: -((time * 36) % 18) }).stroke();
    pen.setLineDash([]);
    disc(pen, "#e4f8ff", width / 2, 0, height);
  };

  playmarkArt.sprites.cannon = { draw: cannon, sample: { width: 96, height: 96 } };
  playmarkArt.sprites.recoil = { draw: recoil, sample: { width: 76, height: 96 } };
  playmarkArt.sprites.guide = { draw: guide, sample: { width: 44, height: 4 } };

  playmarkArt.hud = (pen, { score }) => {
    slab(pen, "#03101ec8", 10, 646, 160, 46, 10);
    Object.assign(pen, { textBaseline: "alphabetic", textAlign: "left", fillStyle: "#fff", font: `700 22px ${FONT}` });
    pen.fillText(String(score), 20, 672, 84);
    Object.assign(pen, { textAlign: "right", fillStyle: "#a9cbe0", font: `600 12px ${FONT}` });
    pen.fillText(`of ${WINNING_SCORE}`, 160, 672);
    slab(pen, "#ffffff28", 20, 679, 140, 6, 3);
    slab(pen, playmarkArt.accent, 20, 679, 140 * Math.min(1, Math.max(0, score / WINNING_SCORE)), 6, 3);
  };
}
