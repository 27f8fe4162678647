"use strict";

// Follows objects from frame to frame: where each is gliding, which way it faces, and what has just left.
Renderer.Tracker = (() => {
  const { ORIGIN, between, clamp, heading, placed } = Renderer.Geometry;
  const { spriteOf } = Renderer.Painter;
  const AT_REST = { time: 0, age: 0, facing: { x: 0, y: 1 }, stride: 1 };
  const STILL = { id: 0, ...ORIGIN, level: 0, status: "CONTINUE_GAME", ...AT_REST };

  function of(game, art, plane) {
    const tickSeconds = 1 / game.board.ticksPerSecond;
    const state = { tracks: new Map(), departed: [], frame: null, shake: { size: 0, since: 0 } };

    const stride = (track, now) =>
      clamp((now - track.since) / (spriteOf(game, art, track.object.sprite).glideSeconds ?? tickSeconds));

    function figure(track, now, calm) {
      const { object, from, to, facing, born } = track;
      const part = calm || !game.board.grid ? 1 : stride(track, now);
      const { level, status, tick } = state.frame;
      const pose = { ...object, level, status, time: calm ? 0 : now, age: tick - born, facing, stride: part };
      return { sprite: object.sprite, point: between(from, to, part), pose };
    }

    function follow(track, object, tick, now) {
      const to = plane.centre(object);
      if (!track) {
        return { object, from: to, to, since: -Infinity, facing: STILL.facing, born: tick };
      }
      if (to.x === track.to.x && to.y === track.to.y) {
        return track.object === object ? track : { ...track, object };
      }
      const from = plane.glides(track.to, to) ? between(track.from, track.to, stride(track, now)) : to;
      return { ...track, object, from, to, since: now, facing: heading(track.to, to) };
    }

    function advance(frame, now) {
      const old = frame.init ? new Map() : state.tracks;
      const objects = frame.objects.filter(placed);
      state.tracks = new Map(objects.map((each) => [each.id, follow(old.get(each.id), each, frame.tick, now)]));
      const left = [...old.values()]
        .filter((track) => !state.tracks.has(track.object.id))
        .map((track) => ({ ...figure(track, now, false), look: spriteOf(game, art, track.object.sprite), since: now }));
      const lingering = [...(frame.init ? [] : state.departed), ...left];
      state.departed = lingering.filter(({ look, since }) => look.leave && now - since < look.leaveSeconds);
      const size = Math.max(0, ...frame.sounds.map((sound) => art.shakes?.[sound] ?? 0));
      if (size > 0) {
        state.shake = { size, since: now };
      }
      state.frame = frame;
    }

    return { state, advance, figure };
  }

  return { of, STILL };
})();
