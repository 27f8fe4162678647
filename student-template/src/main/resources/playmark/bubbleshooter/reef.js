"use strict";

// The water, the cannon, its guide and the score.
{
  const { of: brushes, TURN } = Renderer.Brushes;
  const LOSING_LINE = 20 * 30.375;
  const WINNING_SCORE = 8000;
  const FONT = "system-ui, sans-serif";

  const kelp = (pen, x, height, sway) => {
    const [waist, top] = [700 - height / 2, 700 - height];
    const up = `M${x - 7} 700Q${x - sway - 9} ${waist + height / 4} ${x - 5} ${waist}T${x + sway / 2} ${top}`;
    brushes(pen).shape(`${up}Q${x + sway + 12} ${waist - height / 4} ${x + 6} ${waist}T${x + 7} 700Z`, "#0b4a55");
  };

  playmarkArt.water = (pen, { width, height }) => {
    const { box, shape, fade } = brushes(pen);
    box(0, 0, width, height, fade(0, height, "#0d4668", "#082c4c", "#05192f"));
    const light = fade(0, 560, "#9fe8ff26", "#9fe8ff00");
    shape("M40 0h60l130 560H110ZM170 0h30l140 560h-70ZM290 0h80l130 440v120h-70Z", light);
    [
      [18, 210, 14],
      [46, 140, -12],
      [84, 95, 10],
      [410, 110, -10],
      [452, 230, 16],
      [484, 160, -12],
    ].forEach((frond) => kelp(pen, ...frond));
    shape("M0 662Q70 632 150 660T330 656T500 650V700H0Z", "#0a2740");
    shape("M0 680Q110 660 230 678T500 672V700H0Z", "#061a2d");
  };

  playmarkArt.backdrop = (pen, board) => {
    const { box, fade } = brushes(pen);
    playmarkArt.water(pen, board);
    box(0, LOSING_LINE, board.width, 30, fade(LOSING_LINE, LOSING_LINE + 30, "#ff5d5d38", "#ff5d5d00"));
    box(0, LOSING_LINE, board.width, 1.5, "#ff7b7bb0");
  };

  /** The porthole is opaque, so the recoil hides the cannon by drawing it again with a shorter barrel. */
  const cannon = (pen, { width, height }) => {
    const { disc, slab, fade } = brushes(pen);
    const [rim, muzzle] = [height / 2, width / 2 - 4];
    disc(0, 0, rim, "#7a5420");
    disc(0, 0, rim - 3, "#0b2238");
    const brass = fade(-17, 17, "#8a5a17", "#ffe7a3", "#e0a838", "#7a4c10");
    slab(0, -14, muzzle - 2, 28, 2, brass);
    slab(muzzle - 8, -17, 8, 34, 3, brass);
    slab(muzzle - 10, -14, 2, 28, 0, "#00000050");
    disc(0, 0, 23, "#e0a838");
    disc(0, 0, 17.5, "#3a2608");
    for (let rivet = 0; rivet < 8; rivet++) {
      disc(20.2 * Math.cos((rivet / 8) * TURN), 20.2 * Math.sin((rivet / 8) * TURN), 1.2, "#fff1c4");
    }
  };

  const recoil = (pen, pose) => {
    const { disc } = brushes(pen);
    cannon(pen, pose);
    const puff = (pose.height - pose.width) / 26;
    [-13, 0, 13].forEach((y) => disc(62 - 14 * puff - Math.abs(y) / 3, y, Math.max(0, 9 * puff), "#dff6ffa0"));
  };

  const guide = (pen, { width, height, time = 0 }) => {
    const { disc } = brushes(pen);
    pen.beginPath();
    pen.moveTo(-width / 2, 0);
    pen.lineTo(width / 2, 0);
    pen.setLineDash([7, 11]);
    Object.assign(pen, { strokeStyle: "#e4f8ffc8", lineWidth: height * 0.75, lineCap: "round" });
    Object.assign(pen, { lineDashOffset: -((time * 36) % 18) }).stroke();
    pen.setLineDash([]);
    disc(width / 2, 0, height, "#e4f8ff");
  };

  playmarkArt.sprites.cannon = { draw: cannon, sample: { width: 96, height: 96 } };
  playmarkArt.sprites.recoil = { draw: recoil, sample: { width: 76, height: 96 } };
  playmarkArt.sprites.guide = { draw: guide, sample: { width: 44, height: 4 } };

  playmarkArt.hud = (pen, { score }) => {
    const { slab } = brushes(pen);
    slab(10, 646, 160, 46, 10, "#03101ec8");
    Object.assign(pen, { textBaseline: "alphabetic", textAlign: "left", fillStyle: "#fff", font: `700 22px ${FONT}` });
    pen.fillText(String(score), 20, 672, 84);
    Object.assign(pen, { textAlign: "right", fillStyle: "#a9cbe0", font: `600 12px ${FONT}` });
    pen.fillText(`of ${WINNING_SCORE}`, 160, 672);
    slab(20, 679, 140, 6, 3, "#ffffff28");
    slab(20, 679, 140 * Math.min(1, Math.max(0, score / WINNING_SCORE)), 6, 3, playmarkArt.accent);
  };
}
