"use strict";

// Turns DisplayJson's changes back into whole frames.
Renderer.decoder = () => {
  const present = new Map();
  const panel = { values: {}, music: "", outcome: "" };
  let frame = { tick: -1, score: 0, lives: 0, level: 0, text: "", objects: [], ...panel };

  /** A pose is sent only when it changes. */
  function place(sprites, [id, sprite, x, y, ...pose]) {
    const [width, height, angle = 0, variant = "", mirrored = false] = pose;
    const posed = pose.length > 0 ? { width, height, angle, variant, mirrored } : present.get(id);
    present.set(id, { ...posed, id, sprite: sprites[sprite], x, y });
  }

  return ({ sprites, changes }) =>
    changes.map(({ t, put = [], drop = [], values, ...fields }) => {
      drop.forEach((id) => present.delete(id));
      put.forEach((entry) => place(sprites, entry));
      const gauges = Object.entries({ ...frame.values, ...values }).filter(([, value]) => value !== null);
      frame = {
        ...frame,
        tick: frame.tick + 1,
        init: false,
        status: "CONTINUE_GAME",
        sounds: [],
        ...fields,
        values: Object.fromEntries(gauges),
        text: t ? frame.text.slice(0, t[0]) + t[1] : frame.text,
        objects: put.length + drop.length ? [...present.values()].sort((a, b) => a.id - b.id) : frame.objects,
      };
      return frame;
    });
};

Renderer.decode = (replay) => Renderer.decoder()(replay);
