"use strict";

// All that the renderer does differently on a grid and on a free board. The "plane" is the board with (0, 0) at its top
// left and y downward.
Renderer.Geometry = (() => {
  /** Unit squares, with y upward. */
  const grid = (board) => ({
    centre: ({ x, y }) => ({ x: x + 0.5, y: board.height - y - 0.5 }),
    area: ({ x = 0, y = 0, width = board.width, height = board.height } = {}) => ({
      left: x,
      top: board.height - y - height,
      width,
      height,
    }),
    // A longer move is a jump, and is shown as one so that a bug does not look like a walk.
    glides: (from, to) => Math.hypot(to.x - from.x, to.y - from.y) < 1.5,
    around: () => ({ width: 1, height: 1, line: 0.11 }),
    portrait: () => ({ pose: {}, area: { left: -0.65, top: -0.72, width: 1.3, height: 1.3 } }),
  });

  const free = (board) => ({
    centre: ({ x, y }) => ({ x, y }),
    area: ({ x = 0, y = 0, width = board.width, height = board.height } = {}) => ({ left: x, top: y, width, height }),
    glides: () => false,
    // A mark's line is as thick on every board, and the smallest object gets a mark that can be seen.
    around({ width, height }, area) {
      const line = Math.max(area.width, area.height) / 220;
      const padded = (length) => Math.max(Math.abs(length ?? 0) + 3 * line, 7 * line);
      return { width: padded(width), height: padded(height), line };
    },
    portrait(sample) {
      const usual = board.height / 10;
      const pose = { width: usual, height: usual, angle: 0, variant: "", mirrored: false, ...sample };
      const side = 1.4 * Math.max(pose.width, pose.height);
      return { pose, area: { left: -side / 2, top: -side / 2, width: side, height: side } };
    },
  });

  return {
    of: (board) => (board.grid ? grid(board) : free(board)),
    ORIGIN: { x: 0, y: 0 },
    clamp: (value) => Math.min(1, Math.max(0, value)),
    between: (from, to, part) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }),
    heading: (from, to) => ({ x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) }),
    placed: (object) => Number.isFinite(object.x) && Number.isFinite(object.y),
  };
})();
