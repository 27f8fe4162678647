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
  world.order: {weight: 6, needs: [player.walk, stream.expire, frog.children]}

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
  design.fields:
    kind: private-fields
    title: Fields are private, and only constants are static
    weight: 3
  design.collections:
    kind: no-actor-collections
    title: The world keeps its collections of actors to itself
    weight: 0
  design.casts:
    kind: no-type-tests
    title: Actors are told apart by their methods, not by their class or sprite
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
    rules: [spicy.timing, spicy.frog, world.order]

# Branch coverage of the student's code by their own tests that earns the whole of the tests part.
tests:
  coverage: 0.8

# What "playmark audit" asks: the share of mutants killed, and the rules that a tolerated order may fail.
audit:
  killRate: 0.9
  orderRules: [world.order]
