format: 1
title: Basement Warfare
game: basement-warfare
seed: 7

# Paths are relative to this file. Every other .yaml file below its folder is a scenario.
handout: ../../student-template/basement-warfare/HANDOUT.md
starter: ../../student-template/basement-warfare
reference: ../../reference/basement-warfare
levels: ../../levels/basement-warfare
generator: generator.yaml

rubric:
  behaviour: 80
  design: 10
  tests: 10

# Work is loop iterations plus calls in the student's code.
limits:
  workPerTick: 5000000
  workPerScenario: 200000000

# The numbers of the rules. Scenarios take them by formula, and "playmark lint" holds the handout and the reference to them.
figures:
  playerSize: {value: 42, constant: Player.SIZE}
  startHealth: {value: 100, constant: Player.STARTING_HEALTH}
  speed: {value: 3, constant: Player.SPEED}
  straightFactor: {value: 1.414, constant: Direction.ROOT_OF_TWO}
  bulletSize: {value: 4, constant: Bullet.SIZE}
  reload: {value: 24, constant: Gun.RELOAD_TICKS}
  subSteps: {value: 5, constant: Bullet.SUB_STEPS}
  straightSubStep: {value: 7, constant: Bullet.STRAIGHT_SUB_STEP}
  diagonalSubStep: {value: 5, constant: Bullet.DIAGONAL_SUB_STEP}
  damage: {value: 50, constant: Player.DAMAGE}
  untargetable: {value: 120, constant: Player.UNTARGETABLE_TICKS}
  crateHealth: {value: 80, constant: Crate.STARTING_HEALTH}
  dropSize: {value: 31, constant: Drop.SIZE}
  firstHealthRoll: {value: 40, constant: Crate.FIRST_HEALTH_ROLL}
  firstShieldRoll: {value: 55, constant: Crate.FIRST_SHIELD_ROLL}
  firstSpeedRoll: {value: 70, constant: Crate.FIRST_SPEED_ROLL}
  firstDamageRoll: {value: 85, constant: Crate.FIRST_DAMAGE_ROLL}
  firstEmptyRoll: {value: 90, constant: Crate.FIRST_EMPTY_ROLL}
  ammoGain: {value: 20, constant: AmmoDrop.BULLETS}
  mostBullets: {value: 99, constant: Gun.MOST_BULLETS}
  healthGain: {value: 25, constant: HealthDrop.HEALTH}
  bonusSpeed: {value: 4, constant: Player.BONUS_SPEED}
  speedTicks: {value: 600, constant: Player.SPEED_BONUS_TICKS}
  bonusDamage: {value: 100, constant: Player.BONUS_DAMAGE}
  damageTicks: {value: 600, constant: Player.DAMAGE_BONUS_TICKS}
  mouseSpeed: {value: 2, constant: Mouse.SPEED}
  bite: {value: 15, constant: Mouse.DAMAGE}
  ticksPerSecond: {value: 60, constant: Countdown.TICKS_PER_SECOND}

# The handout words each rule. The weights share out the behaviour points; these add up to 80, so each is a point.
# "needs" folds the report under a root cause, and never changes a score.
rules:
  map.layout: {weight: 3}
  map.errors: {weight: 1}
  display.gauges: {weight: 2.5, needs: [map.layout]}
  player.move: {weight: 3, needs: [map.layout]}
  player.diagonal: {weight: 1.5, needs: [player.move]}
  player.opposites: {weight: 1.5, needs: [player.move]}
  player.blocked: {weight: 3.5, needs: [player.move]}
  player.facing: {weight: 2, needs: [player.move]}
  player.lock: {weight: 2.5, needs: [player.facing]}
  shot.fire: {weight: 3.5, needs: [map.layout]}
  shot.reload: {weight: 2, needs: [shot.fire]}
  shot.ammo: {weight: 2, needs: [shot.fire, display.gauges]}
  bullet.flight: {weight: 2, needs: [shot.fire]}
  bullet.stops: {weight: 3.5, needs: [bullet.flight]}
  hit.damage: {weight: 3, needs: [bullet.stops, display.gauges]}
  hit.untargetable: {weight: 2.5, needs: [hit.damage]}
  end.death: {weight: 3.5, needs: [hit.damage]}
  crate.damage: {weight: 2, needs: [bullet.stops]}
  crate.drop: {weight: 2.5, needs: [crate.damage]}
  drop.pickup: {weight: 2, needs: [crate.drop, player.move]}
  drop.ammo: {weight: 1.5, needs: [drop.pickup]}
  drop.health: {weight: 1, needs: [drop.pickup]}
  drop.shield: {weight: 2, needs: [drop.pickup]}
  drop.speed: {weight: 2, needs: [drop.pickup]}
  drop.damage: {weight: 2, needs: [drop.pickup]}
  mouse.walk: {weight: 2, needs: [map.layout]}
  mouse.blocked: {weight: 2, needs: [mouse.walk]}
  mouse.whim: {weight: 1.5, needs: [mouse.walk]}
  mouse.bite: {weight: 2, needs: [mouse.walk, display.gauges]}
  timer.count: {weight: 1.5, needs: [display.gauges]}
  end.time: {weight: 3, needs: [timer.count]}
  end.ammo: {weight: 2.5, needs: [shot.ammo, bullet.stops]}
  overtime.start: {weight: 2.5, needs: [end.time]}
  overtime.hit: {weight: 1.5, needs: [overtime.start, end.death]}
  world.sounds: {weight: 2, needs: [shot.fire]}
  world.order: {weight: 0.4, needs: [hit.damage, player.move]}
  world.order.bullets: {weight: 0.4, needs: [crate.damage]}
  world.order.drops: {weight: 0.4, needs: [drop.pickup]}
  world.order.mice: {weight: 0.4, needs: [mouse.bite, player.move]}
  world.order.death: {weight: 0.4, needs: [end.death, drop.pickup]}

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
    sprites: [wall, crate, bullet, mouse, ammo-drop, health-drop, shield-drop, speed-drop, damage-drop]
    composition: true
  design.players:
    kind: shared-class
    title: The two players keep their common code in a class that only they share
    weight: 1.5
    sprites: [player-1, player-2]
    code: true
    composition: true
  design.obstacles:
    kind: shared-class
    title: The wall and the crate have a class that only they share
    weight: 1
    sprites: [wall, crate]
    composition: true
  design.drops:
    kind: shared-class
    title: The five drops keep their common code in a class that only they share
    weight: 1.5
    sprites: [ammo-drop, health-drop, shield-drop, speed-drop, damage-drop]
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
      - {of: [player-1, player-2], moves: true, makes: [bullet], plays: [hurt]}
      - {of: [bullet], moves: true}
      - {of: [mouse], moves: true}
      - {of: [crate], plays: [crate-break]}
      - {of: [ammo-drop, health-drop, shield-drop, speed-drop, damage-drop], plays: [pickup]}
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
    sprites: [wall, crate, bullet, mouse, ammo-drop, health-drop, shield-drop, speed-drop, damage-drop]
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
    title: The arena and two walking players
    rules: [map.layout, map.errors, display.gauges, player.move, player.diagonal, player.opposites, player.blocked,
            player.facing, player.lock]
    points: 10
  duel:
    title: Shooting, and winning by it
    rules: [shot.fire, shot.reload, shot.ammo, bullet.flight, bullet.stops, hit.damage, hit.untargetable, end.death]
  crates:
    title: Crates and their drops
    rules: [crate.damage, crate.drop, drop.pickup, drop.ammo, drop.health, drop.shield, drop.speed, drop.damage]
  mice:
    title: Mice
    rules: [mouse.walk, mouse.blocked, mouse.whim, mouse.bite]
  endings:
    title: The timer, overtime, sound and the exact order
    rules: [timer.count, end.time, end.ammo, overtime.start, overtime.hit, world.sounds, world.order,
            world.order.bullets, world.order.drops, world.order.mice, world.order.death]

# The student's own tests earn the whole of their part by catching this share of the faults planted in their game.
tests:
  faults: 32
  caught: 0.9

# What "playmark audit" asks: the share of mutants killed, the only rules that a tolerated order may lose, the most
# points that a mistake may lose outside its own rules, and how seldom mending a mistake may lower a score.
audit:
  killRate: 0.9
  orderRules: [world.order, world.order.bullets, world.order.drops, world.order.mice, world.order.death]
  spill: {slip: 3, median: 0, mistake: 8}
  pairRate: 0.01
