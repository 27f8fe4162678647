"use strict";

// The gauges. They lie on the top wall, which every map has, so they hide no floor.
{
  const { brushes, teams, emblems } = playmarkArt;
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
    const { slab, write, shape, placed } = brushes(pen);
    const [health, ammo, shield] = ["health", "ammo", "shield"].map((gauge) => values[`${gauge}-${number}`]);
    const emblem = (kind, x, lit) =>
      placed(left + x, 25, 1.1, 0, () => shape(emblems[kind].outline, lit ? emblems[kind].colour : OFF));
    const bar = (amount, fill) => slab(left + 98, 17, 1.8 * Math.max(0, Math.min(100, amount)), 16, 5, fill);
    slab(left, 5, 490, 40, 10, PLATE);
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
    const { slab, write } = brushes(pen);
    playerPlate(pen, 1, 50, values);
    playerPlate(pen, 2, 860, values);
    if (values.overtime === 1) {
      slab(580, 5, 240, 40, 10, playmarkArt.accent);
      write("GOLDEN SHOT", 700, 26, 24, playmarkArt.INK);
    } else {
      slab(630, 5, 140, 40, 10, PLATE);
      write(clockFace(values.time), 700, 26, 28, values.time >= 0 && values.time <= 10 ? "#ff6b81" : "#fff");
    }
  };
}
