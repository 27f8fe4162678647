format: 1
title: Froggy Bash
game: froggy-bash
seed: 14

# Paths are relative to this file. Every other .yaml file below its folder is a scenario.
handout: ../../student-template/froggy-bash/HANDOUT.md
starter: ../../student-template/froggy-bash
reference: ../../reference/froggy-bash
levels: ../../levels/froggy-bash
generator: generator.yaml

rubric:
  behaviour: 80
  design: 10
  tests: 10

# The numbers of the rules. The handout and the scenarios take them by formula, and "playmark lint" checks that the
# handout and the reference agree with them.
figures:
  playerX: {value: 105, constant: Player.START_X}
  playerY: {value: 129.375, constant: Player.Y}
  playerWidth: {value: 10, constant: Player.WIDTH}
  playerHeight: {value: 18.75, constant: Player.HEIGHT}
  step: {value: 1.55, constant: Player.STEP}
  wallGap: {value: 5, constant: Player.WALL_GAP}
  grace: {value: 60, constant: Player.GRACE_TICKS}
  roomWidth: {value: 300, constant: Room.WIDTH}
  floorY: {value: 135, constant: Room.FLOOR}
  gravity: {value: 0.2, constant: Frog.GRAVITY}
  splitRadius: {value: 5, constant: Frog.SMALLEST_TO_SPLIT}
  shrinkage: {value: 1.5, constant: Frog.SHRINKAGE}
  childOffset: {value: 25, constant: Frog.CHILD_OFFSET}
  childKick: {value: 0.25, constant: Frog.CHILD_KICK}
  streamWidth: {value: 2.5, constant: WaterStream.WIDTH}
  streamHeight: {value: 5, constant: WaterStream.FIRST_HEIGHT}
  streamBottom: {value: 143.75, constant: WaterStream.BOTTOM}
  growth: {value: 3, constant: WaterStream.GROWTH}
  topLimit: {value: 2.5, constant: WaterStream.TOP_LIMIT}
  timeLimit: {value: 1500, constant: StudentWorld.TIME_LIMIT}
  speakerLeft: {value: 280, constant: MusicSwitch.LEFT}
  speakerRight: {value: 296, constant: MusicSwitch.RIGHT}
  speakerTop: {value: 8, constant: MusicSwitch.TOP}
  speakerBottom: {value: 24, constant: MusicSwitch.BOTTOM}
  spawnPeriod: {value: 420, constant: Spawner.PERIOD}
  spawnChance: {value: 60, constant: Spawner.PERCENT_CHANCE}
  spawnY: {value: 30, constant: Spawner.Y}
  spawnSpeed: {value: 1.5, constant: Spawner.SPEED}
  spawnFall: {value: 1.7, constant: Spawner.SLOWEST_FALL}
  fallDivisor: {value: 100, constant: Spawner.FALL_DIVISOR}
  spawnRadius: {value: 5, constant: Spawner.SMALLEST_RADIUS}
  sizeDivisor: {value: 20, constant: Spawner.SIZE_DIVISOR}

# So that one slip costs only its own rule's points, the scenarios share a few set-ups:
# - A frog at x = 280, or far above the room, keeps the match going.
# - A very wide frog is above the player wherever that starts, and a stream meets it in mid-air.
# - A tiny frog dives into the stream's foot on tick 1. If it is missed it bounces to and fro while the shooting goes on.
# - A walk to x = 40 puts the player just past a known line, whatever its start and its step.
# - "l+up" shoots if either key works.

# The handout words each rule. The weights share out the behaviour points; these add up to 80, so each is a point.
# "needs" folds the report under a root cause, and never changes a score.
rules:
  player.layout: {weight: 1.5}
  player.walk: {weight: 3, needs: [player.layout]}
  player.walls: {weight: 2, needs: [player.walk]}
  player.keys: {weight: 3.5, needs: [player.walk]}
  player.look: {weight: 1.5, needs: [player.walk]}
  frog.layout: {weight: 2}
  frog.flight: {weight: 3.5, needs: [frog.layout]}
  frog.floor: {weight: 4, needs: [frog.flight]}
  frog.walls: {weight: 4, needs: [frog.flight]}
  frog.facing: {weight: 1.5, needs: [frog.layout]}
  stream.shoot: {weight: 3, needs: [player.layout]}
  stream.grow: {weight: 2.5, needs: [stream.shoot]}
  stream.expire: {weight: 2, needs: [stream.grow]}
  stream.single: {weight: 2.5, needs: [stream.shoot]}
  stream.hit: {weight: 4.5, needs: [stream.grow, frog.flight]}
  stream.once: {weight: 2, needs: [stream.hit]}
  frog.split: {weight: 4.5, needs: [stream.hit]}
  frog.children: {weight: 3.5, needs: [frog.split]}
  frog.clamp: {weight: 2, needs: [frog.split]}
  player.touch: {weight: 4.5, needs: [player.layout, frog.flight]}
  player.grace: {weight: 2, needs: [player.touch]}
  time.count: {weight: 1.5}
  time.limit: {weight: 1.5, needs: [time.count]}
  game.win: {weight: 3, needs: [stream.hit]}
  music.start: {weight: 0.5}
  music.switch: {weight: 2, needs: [music.start]}
  music.end: {weight: 1, needs: [music.start]}
  spicy.timing: {weight: 2.5, needs: [frog.layout]}
  spicy.frog: {weight: 2.5, needs: [spicy.timing, frog.flight]}
  world.order: {weight: 1.5, needs: [frog.split]}
  world.order.shot: {weight: 1, needs: [player.walk, stream.shoot]}
  world.order.expiry: {weight: 0.75, needs: [stream.expire, stream.single]}
  world.order.children: {weight: 0.75, needs: [frog.children]}
  world.order.spicy: {weight: 0.5, needs: [spicy.frog]}
  world.order.ending: {weight: 1.5, needs: [player.touch, time.limit, game.win]}

# The weights share out the design points; these add up to 10, so each is a point. Weight 0 makes a rule advice.
design:
  design.base:
    kind: common-base
    title: Every actor descends from one abstract class of yours
    weight: 4
  design.own-class:
    kind: own-class
    title: Each kind of actor has its own class
    weight: 3
    composition: true
  design.fields:
    kind: private-fields
    title: Fields are private, and only constants are static
    weight: 3
  design.behaviour:
    kind: own-behaviour
    title: What each kind of actor does is decided in its own classes
    weight: 10
    zeroAt: 3
    acts:
      - {of: [player], moves: true}
      - {of: [frog], moves: true}
      - {of: [stream], moves: true}
  design.copies:
    kind: no-copies
    title: No class repeats the logic of another
    weight: 15
    zeroAt: 3
    needs: design.behaviour
  design.casts:
    kind: no-type-tests
    title: Actors are told apart by their methods, not by their class, sprite or tag
    weight: 15
    allowed: 2
    zeroAt: 8
    needs: design.behaviour
  design.collections:
    kind: no-actor-collections
    title: The world keeps its collections of actors to itself
    weight: 0

# The order in which to build the game. Each milestone adds rules to those before it, and can be collected by itself
# with --milestone.
milestones:
  part-1:
    title: A walking chicken
    rules: [player.layout, player.walk, player.walls, player.keys, player.look]
    points: 10
  frogs:
    title: Bouncing frogs
    rules: [frog.layout, frog.flight, frog.floor, frog.walls, frog.facing]
  shooting:
    title: The stream, and frogs that split
    rules: [stream.shoot, stream.grow, stream.expire, stream.single, stream.hit, stream.once, frog.split,
            frog.children, frog.clamp]
  endings:
    title: Winning, losing and music
    rules: [player.touch, player.grace, time.count, time.limit, game.win, music.start, music.switch, music.end]
  spicy:
    title: Spicy mode and the exact order
    rules: [spicy.timing, spicy.frog, world.order, world.order.shot, world.order.expiry, world.order.children,
            world.order.spicy, world.order.ending]

# The student's own tests earn the whole of their part by catching this share of the faults planted in their game.
tests:
  faults: 32
  caught: 0.9

# What "playmark audit" asks: the share of mutants killed, the rules that a tolerated order may fail, the points that a
# mistake may lose outside the rules that it breaks, and how seldom mending one of two mistakes may lower the score.
audit:
  killRate: 0.9
  orderRules: [world.order, world.order.shot, world.order.expiry, world.order.children,
               world.order.spicy, world.order.ending]
  spill: {slip: 3, median: 0, mistake: 8}
  pairRate: 0.01
