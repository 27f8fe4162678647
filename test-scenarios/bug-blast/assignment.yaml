format: 1
title: Bug Blast
game: bug-blast
seed: 32

# Paths are relative to this file. Every other .yaml file below its folder is a scenario.
handout: ../../student-template/bug-blast/HANDOUT.md
starter: ../../student-template/bug-blast
reference: ../../reference/bug-blast
levels: ../../levels/bug-blast

# The games that 'explore' plays. This file is in the reference's folder.
generator: generator.yaml

rubric:
  behaviour: 80
  design: 10
  tests: 10

# The numbers in the rules. Scenarios and the handout take them by formula, and "lint" holds the reference to them.
figures:
  fuse: {value: 40, constant: BugSprayer.FUSE}
  reach: {value: 2, constant: BugSprayer.REACH}
  sprayLifetime: {value: 3, constant: BugSpray.LIFETIME}
  sprayerLimit: {value: 2, constant: Player.USUAL_SPRAYER_LIMIT}
  simplePoints: {value: 100, constant: SimpleZumi.POINTS}
  complexPoints: {value: 500, constant: ComplexZumi.POINTS}
  goodiePoints: {value: 1000, constant: Goodie.POINTS}

# So that one wrong key or number fails only its own rule, the scenarios share a few habits:
# - The player shelters by going three squares along each axis. If one key is dead or reversed, the other is enough.
# - Where the player has to come back, the maze is symmetrical, and the keys lead to one of its mirror images.
# - What spray should hit is right beside the sprayer, and steps wait for the spray rather than count the fuse.

# A scenario's maze has these options unless it sets its own: Zumi stand still and leave nothing.
options:
  probOfGoodieOverall: 0
  probOfExtraLifeGoodie: 30
  probOfWalkThruGoodie: 30
  probOfMoreSprayersGoodie: 40
  ticksPerSimpleZumiMove: 10000
  ticksPerComplexZumiMove: 10000
  goodieLifetimeInTicks: 40
  levelBonus: 1000
  walkThruLifetimeTicks: 200
  boostedSprayerLifetimeTicks: 200
  maxBoostedSprayers: 4
  complexZumiSearchDistance: 5

# Work is loop iterations plus calls in the student's code.
limits:
  workPerTick: 5000000
  workPerScenario: 100000000

# The handout words each rule. The weights share out the behaviour points; these add up to 80, so each is a point.
# "needs" folds the report under a root cause, and never changes a score.
rules:
  level.layout: {weight: 2.5}
  player.move: {weight: 2.5, needs: [level.layout]}
  player.blocked: {weight: 2.5, needs: [player.move]}
  level.missing: {weight: 1.5, needs: [level.layout]}
  level.bad: {weight: 1, needs: [level.layout]}
  level.files: {weight: 1.5, needs: [level.layout]}
  status.line: {weight: 2.5, needs: [level.layout]}
  sprayer.drop: {weight: 2.5, needs: [player.move]}
  sprayer.limit: {weight: 2, needs: [sprayer.drop]}
  sprayer.fuse: {weight: 2, needs: [sprayer.drop]}
  sprayer.reach: {weight: 4, needs: [sprayer.fuse]}
  spray.lifetime: {weight: 2, needs: [sprayer.fuse]}
  spray.bricks: {weight: 1.5, needs: [sprayer.fuse]}
  spray.chain: {weight: 2, needs: [sprayer.fuse]}
  spray.player: {weight: 2, needs: [sprayer.fuse]}
  world.dead: {weight: 1.5, needs: [sprayer.fuse]}
  player.death: {weight: 2, needs: [spray.player]}
  level.restart: {weight: 3, needs: [player.death]}
  zumi.layout: {weight: 1, needs: [level.layout]}
  zumi.timer: {weight: 2.5, needs: [zumi.layout]}
  zumi.walk: {weight: 2.5, needs: [zumi.timer]}
  zumi.blocked: {weight: 2, needs: [zumi.walk]}
  zumi.touch: {weight: 2.5, needs: [zumi.layout, player.move]}
  spray.zumi: {weight: 2, needs: [zumi.layout, sprayer.fuse]}
  zumi.score: {weight: 2.5, needs: [spray.zumi]}
  complex.smell: {weight: 2, needs: [complex.chase]}
  complex.chase: {weight: 3, needs: [zumi.timer]}
  complex.wander: {weight: 1.5, needs: [zumi.walk]}
  exit.reveal: {weight: 2, needs: [level.layout]}
  exit.finish: {weight: 2, needs: [exit.reveal, player.move]}
  level.bonus: {weight: 2, needs: [exit.finish]}
  goodie.drop: {weight: 1.5, needs: [spray.zumi]}
  goodie.kind: {weight: 1.5, needs: [goodie.drop]}
  goodie.lifetime: {weight: 1, needs: [goodie.drop]}
  goodie.pickup: {weight: 1, needs: [goodie.drop]}
  goodie.extra-life: {weight: 0.5, needs: [goodie.pickup]}
  goodie.walk-through: {weight: 2, needs: [goodie.pickup]}
  goodie.more-sprayers: {weight: 1.5, needs: [goodie.pickup, sprayer.limit]}
  world.order: {weight: 1.2, needs: [zumi.walk, spray.zumi, exit.finish]}
  world.order.newcomers: {weight: 0.7, needs: [sprayer.fuse]}
  world.order.last-turn: {weight: 0.4, needs: [spray.player]}
  world.order.chain: {weight: 0.3, needs: [spray.chain]}
  world.order.stop: {weight: 0.3, needs: [spray.player, zumi.score]}
  world.order.status: {weight: 0.3, needs: [status.line]}
  world.order.bonus: {weight: 0.3, needs: [level.bonus]}
  world.order.exits: {weight: 0.3, needs: [exit.finish, spray.zumi]}
  world.order.timers: {weight: 0.4, needs: [goodie.pickup]}
  world.order.touch: {weight: 0.3, needs: [zumi.touch, zumi.walk]}
  world.order.ties: {weight: 0.25, needs: [complex.chase]}
  world.order.direction: {weight: 0.25, needs: [complex.smell, complex.wander]}

# The weights share out the design points; these add up to 10, so each is a point. Weight 0 makes a rule advice.
design:
  design.base:
    kind: common-base
    title: Every actor descends from one abstract class of yours
    weight: 2
  design.own-class:
    kind: own-class
    title: Each kind of actor has its own class
    weight: 2
    composition: true
  design.zumi:
    kind: shared-class
    title: The two Zumi keep their common code in a class that only they share
    weight: 1.5
    sprites: [simple-zumi, complex-zumi]
    code: true
    composition: true
  design.bricks:
    kind: shared-class
    title: The two bricks have a class that only they share
    weight: 1
    sprites: [permanent-brick, destroyable-brick]
    composition: true
  design.goodies:
    kind: shared-class
    title: The three goodies keep their common code in a class that only they share
    weight: 1.5
    sprites: [extra-life, walk-through, more-sprayers]
    code: true
    composition: true
  design.fields:
    kind: private-fields
    title: Fields are private, and only constants are static
    weight: 2
  design.behaviour:
    kind: own-behaviour
    title: What each kind of actor does is decided in its own classes
    weight: 10
    allowed: 1
    zeroAt: 5
    acts:
      - {of: [player], moves: true, makes: [sprayer]}
      - {of: [sprayer], makes: [spray], plays: [spray]}
      - {of: [simple-zumi, complex-zumi], moves: true, plays: [enemy-die]}
      - {of: [extra-life, walk-through, more-sprayers], plays: [got-goodie]}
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
  design.timed:
    kind: shared-class
    title: Actors with a limited lifetime share a class below the base
    weight: 0
    sprites: [sprayer, spray, extra-life, walk-through, more-sprayers]
    exclusive: false
    composition: true
  design.collections:
    kind: no-actor-collections
    title: The world keeps its collections of actors to itself
    weight: 0

# The order in which to build the game. Each milestone adds rules to those before it, and can be collected by itself
# with --milestone. The whole assignment may have a deadline too:
# deadline: 2026-03-15 23:59
milestones:
  part-1:
    title: Bricks and a walking player
    rules: [level.layout, player.move, player.blocked]
    points: 10
    # deadline: 2026-03-08 23:59
  levels:
    title: Level files, the status line and the exit
    rules: [level.missing, level.bad, level.files, status.line, exit.reveal, exit.finish, level.bonus]
  sprayers:
    title: Sprayers, spray and dying
    rules: [sprayer.drop, sprayer.limit, sprayer.fuse, sprayer.reach, spray.lifetime, spray.bricks, spray.chain,
            spray.player, world.dead, player.death, level.restart]
  zumi:
    title: Simple Zumi
    rules: [zumi.layout, zumi.timer, zumi.walk, zumi.blocked, zumi.touch, spray.zumi, zumi.score]
  goodies:
    title: Goodies
    rules: [goodie.drop, goodie.kind, goodie.lifetime, goodie.pickup, goodie.extra-life, goodie.walk-through,
            goodie.more-sprayers]
  chase:
    title: Complex Zumi and the exact order
    rules: [complex.smell, complex.chase, complex.wander, world.order, world.order.newcomers, world.order.last-turn,
            world.order.chain, world.order.stop, world.order.status, world.order.bonus, world.order.exits,
            world.order.timers, world.order.touch, world.order.ties, world.order.direction]

# The student's own tests earn the whole of their part by catching this share of the faults planted in their game.
tests:
  faults: 32
  caught: 0.9

# What "playmark audit" asks: the share of mutants killed, the points that a mistake may lose outside its own rule, the
# share of pairs in which mending a mistake may lower the score, and the rules that a tolerated order may fail.
audit:
  killRate: 0.95
  spill: {slip: 3, median: 0, mistake: 8}
  pairRate: 0.01
  orderRules: [world.order, world.order.newcomers, world.order.last-turn, world.order.chain, world.order.stop,
               world.order.status, world.order.bonus, world.order.exits, world.order.timers, world.order.touch,
               world.order.ties, world.order.direction]
