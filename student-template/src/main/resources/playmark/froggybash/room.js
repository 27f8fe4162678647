"use strict";

// The barn at dusk. It is dim and warm, so that green frogs and a white hen stand out.
{
  const { brushes } = playmarkArt;
  const { spread } = Renderer.Brushes;
  const FLOOR = 135;

  function planks({ box, line, oval }) {
    for (let plank = 0; plank < 20; plank++) {
      const left = plank * 15;
      box(left, 0, 15.2, FLOOR, `hsl(${8 + 8 * spread(plank)} 36% ${21 + 4 * spread(plank, 0.377)}%)`);
      line(`M${left} 0V${FLOOR}`, "#1d0d0b99", 0.6);
      line(`M${left + 4 + 7 * spread(plank)} ${100 * spread(plank, 0.29)}q1.5 12 0 30`, "#0002", 0.4);
      oval(left + 4 + 6 * spread(plank, 0.83), 34 + 90 * spread(plank, 0.437), 0.9, 1.6, "#0002");
    }
  }

  function timbers({ box, line, oval }) {
    for (const [width, colour] of [[6, "#24130d"], [4.6, "#5b3a24"]]) {
      line("M0 72L42 30M300 72L258 30", colour, width);
    }
    box(-1, 27, 302, 6, "#664229", 0.6);
    box(0, 33.3, 300, 2, "#0003");
    for (let nail = 12; nail < 300; nail += 30.6) {
      oval(nail, 30, 0.6, 0.6, "#2b1a12");
    }
  }

  function hayloftWindow({ box, shape, line, oval, fade }) {
    const arch = "M124 92V66a26 24 0 0 1 52 0V92Z";
    shape("M124 92H176L212 135H100Z", fade(92, FLOOR, "#ffc77a26", "#ffc77a08"));
    shape(arch, fade(42, 88, "#38396f", "#a4567c", "#f5a45e"));
    oval(161, 78, 6, 6, "#ffe3a1");
    [[137, 54], [144, 48], [158, 51], [167, 58], [131, 62]].forEach(([x, y]) => oval(x, y, 0.45, 0.45, "#fff"));
    shape("M124 82q12-9 26-1t26 0V92H124Z", "#4a4066");
    shape("M124 88q16-5 28-1t24-2V92H124Z", "#2c2c49");
    line(`${arch}M150 42V92M124 68H176`, "#24130d", 2.8);
    line(`${arch}M150 42V92M124 68H176`, "#85593a", 1.7);
    box(120, 91, 60, 3, "#85593a", 0.6);
  }

  function bale({ box, line }, x, y) {
    box(x, y, 26, 13, "#6b4a24", 0.5);
    for (let straw = 0; straw < 14; straw++) {
      line(`M${x + 1 + 19 * spread(straw)} ${y + 1.2 + straw * 0.8}h5`, straw % 2 ? "#836030" : "#57391b", 0.4);
    }
    line(`M${x + 7} ${y}v13M${x + 19} ${y}v13`, "#3a2312", 0.7);
  }

  function lantern(pen, x) {
    const { shape, line, oval, light } = brushes(pen);
    light(x, 52, 44, "#ffc46655", { core: 2 });
    line(`M${x} 33V46`, "#1d0d0b", 0.6);
    shape(`M${x - 2.5} 48h5l1 8h-7Z`, "#ffd98a", 0.6);
    shape(`M${x - 3.5} 48l3.5-3 3.5 3ZM${x - 4} 56h8v1.3h-8Z`, "#3a2a24", 0.4);
    oval(x, 53, 1, 1.8, "#fffbe8");
  }

  function floor({ box, line, fade }) {
    box(0, FLOOR - 1, 300, 16, fade(FLOOR, 150, "#b8894a", "#7d5429"));
    line(`M0 ${FLOOR - 1}H300`, "#24130d", 0.7);
    for (let straw = 0; straw < 170; straw++) {
      const from = `M${300 * spread(straw)} ${FLOOR + 1 + 14 * spread(straw, 0.7549)}`;
      line(`${from}l4 ${2.4 * spread(straw, 0.317) - 1.2}`, straw % 3 ? "#e3bb6699" : "#5f3d1c88", 0.4);
    }
  }

  playmarkArt.backdrop = (pen) => {
    const paint = brushes(pen);
    planks(paint);
    timbers(paint);
    hayloftWindow(paint);
    [[4, 121], [30, 121], [14, 108], [266, 121]].forEach(([x, y]) => bale(paint, x, y));
    lantern(pen, 72);
    lantern(pen, 228);
    floor(paint);
    paint.box(0, 0, 300, 27, paint.fade(0, 27, "#0008", "#0001"));
  };
}
