"use strict";

// The gauges. They lie on the top wall, which every map has, so they hide no floor.
{
  const { tools, teams, emblems } = playmarkArt;
  const PLATE = "#14111cee";
  const OFF = "#3a3548";
  const UNLIMITED = -1;

  function clockFace(seconds) {
    if (seconds === UNLIMITED) {
      return "∞";
    }
    return seconds >= 0 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : "–";
  }

  function playerPlate(pen, number, left, values) {
    const { block, write, patch, placed } = tools(pen);
    const [health, ammo, shield] = ["health", "ammo", "shield"].map((gauge) => values[`${gauge}-${number}`]);
    const emblem = (kind, x, lit) =>
      placed(left + x, 25, 1.1, 0, () => patch(emblems[kind].outline, lit ? emblems[kind].colour : OFF));
    const bar = (amount, fill) => block(left + 98, 17, 1.8 * Math.max(0, Math.min(100, amount)), 16, fill, 5);
    block(left, 5, 490, 40, PLATE, 10);
    write(`P${number}`, left + 32, 26, 24, teams[number].bright);
    emblem("health", 76, health > 0);
    bar(100, OFF);
    bar(health ?? 0, teams[number].bright);
    bar((health ?? 0) - 100, "#fff");
    write(health ?? "–", left + 288, 26, 22, "#fff", "left");
    emblem("ammo", 368, ammo !== 0);
    write(ammo === UNLIMITED ? "∞" : (ammo ?? "–"), left + 388, 26, 22, "#fff", "left");
    emblem("shield", 460, shield === 1);
  }

  playmarkArt.hud = (pen, { values }) => {
    const { block, write } = tools(pen);
    playerPlate(pen, 1, 50, values);
    playerPlate(pen, 2, 860, values);
    if (values.overtime === 1) {
      block(580, 5, 240, 40, playmarkArt.accent, 10);
      write("GOLDEN SHOT", 700, 26, 24, playmarkArt.INK);
    } else {
      block(630, 5, 140, 40, PLATE, 10);
      write(clockFace(values.time), 700, 26, 28, values.time >= 0 && values.time <= 10 ? "#ff6b81" : "#fff");
    }
  };
}
