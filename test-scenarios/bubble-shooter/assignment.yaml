format: 1
title: Bubble Shooter
game: bubble-shooter
seed: 1

# Paths are relative to this file. Every other .yaml file below its folder is a scenario.
handout: ../../student-template/bubble-shooter/HANDOUT.md
starter: ../../student-template/bubble-shooter
reference: ../../reference/bubble-shooter
levels: ../../levels/bubble-shooter
generator: generator.yaml

rubric:
  behaviour: 80
  design: 10
  tests: 10

# The numbers of the rules. Scenarios take them by formula, and "playmark lint" holds the handout and the reference to
# them. The boards of end/points-exactly and end/points-short are made for one winningScore / popPoints: with another
# they still pass, but no longer test the boundary.
figures:
  randomRows: {value: 8, constant: StudentWorld.RANDOM_ROWS}
  maxTilt: {value: 80, constant: Cannon.MAX_TILT}
  speed: {value: 15, constant: Shot.SPEED}
  tie: {value: 0.000001, constant: Cell.TIE}
  popPoints: {value: 50, constant: Bubble.POP_POINTS}
  dropPoints: {value: 100, constant: Bubble.DROP_POINTS}
  winningScore: {value: 8000, constant: StudentWorld.WINNING_SCORE}

# Two habits keep a mistake from failing other rules' scenarios. A shot goes straight up wherever it can, and most
# groups begin at cell (1, 8), which it only grazes, so it joins the group in whichever cell nearby it lands. And a pop
# is seen by the bubbles that go or by the score, whichever shows it.
#
# The handout words each rule. The weights share out the behaviour points; these add up to 80, so each is a point.
# "needs" folds the report under a root cause, and never changes a score.
rules:
  board.layout: {weight: 3}
  board.random: {weight: 2}
  board.bad: {weight: 0.5}
  cannon.start: {weight: 1}
  cannon.aim: {weight: 2, needs: [cannon.start]}
  cannon.limit: {weight: 2, needs: [cannon.aim]}
  shot.load: {weight: 1}
  shot.fire: {weight: 3, needs: [shot.load, cannon.aim]}
  shot.bounce: {weight: 3.5, needs: [shot.fire]}
  land.ceiling: {weight: 3, needs: [shot.fire, board.layout]}
  land.contact: {weight: 5, needs: [shot.fire, board.layout]}
  land.cell: {weight: 4.5, needs: [land.contact]}
  land.tie: {weight: 1.5, needs: [land.ceiling]}
  land.tick: {weight: 2, needs: [land.ceiling]}
  shot.reload: {weight: 2, needs: [land.ceiling]}
  shot.ignored: {weight: 2.5, needs: [shot.fire]}
  match.pop: {weight: 4.5, needs: [land.contact]}
  match.size: {weight: 3, needs: [match.pop]}
  match.neighbours: {weight: 4, needs: [match.pop]}
  match.drop: {weight: 5, needs: [match.pop]}
  score.pop: {weight: 2, needs: [match.pop]}
  score.drop: {weight: 2, needs: [match.drop, score.pop]}
  guide.path: {weight: 4.5, needs: [cannon.aim]}
  guide.update: {weight: 3, needs: [guide.path]}
  end.points: {weight: 2.5, needs: [score.pop]}
  end.clear: {weight: 2, needs: [match.pop]}
  end.loss: {weight: 2.5, needs: [land.contact]}
  end.order: {weight: 2, needs: [match.pop]}
  sound.effects: {weight: 3, needs: [shot.fire]}
  sound.music: {weight: 1.5}

# The weights share out the design points; these add up to 10, so each is a point. Weight 0 makes a rule advice.
design:
  design.base:
    kind: common-base
    title: Every actor descends from one abstract class of yours
    weight: 2.5
  design.own-class:
    kind: own-class
    title: Each kind of actor has its own class
    weight: 2.5
    composition: true
  design.balls:
    kind: shared-class
    title: The bubble and the shot have a class that only they share
    weight: 2
    sprites: [bubble, shot]
    composition: true
  design.fields:
    kind: private-fields
    title: Fields are private, and only constants are static
    weight: 3
  design.behaviour:
    kind: own-behaviour
    title: What each kind of actor does is decided in its own classes
    weight: 10
    allowed: 2
    zeroAt: 3
    acts:
      - {of: [cannon], moves: true}
      - {of: [shot], moves: true}
      - {of: [guide], moves: true, makes: [guide]}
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
    title: A board, and a loaded cannon that aims
    rules: [board.layout, board.random, board.bad, cannon.start, cannon.aim, cannon.limit, shot.load]
    points: 10
  flight:
    title: Shots that fly and land
    rules: [shot.fire, shot.bounce, land.ceiling, land.contact, land.cell, land.tie, land.tick, shot.reload, shot.ignored]
  matching:
    title: Popping, dropping and points
    rules: [match.pop, match.size, match.neighbours, match.drop, score.pop, score.drop]
  finish:
    title: The guide, the endings and sound
    rules: [guide.path, guide.update, end.points, end.clear, end.loss, end.order, sound.effects, sound.music]

# The student's own tests earn the whole of their part by catching this share of the faults planted in their game.
tests:
  faults: 32
  caught: 0.9

# What "playmark audit" asks: the share of mutants killed, the points that a mistake may lose outside the rules that it
# breaks, and the share of pairs of mistakes in which mending one may lower the score.
audit:
  killRate: 0.9
  spill: {slip: 3, median: 0, mistake: 8}
  pairRate: 0.01
