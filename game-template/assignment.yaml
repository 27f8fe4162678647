format: 1
title: My Game
game: my-game
seed: 1

# Paths are relative to this file. Other .yaml files are scenarios, unless they are in the reference.
provided: provided
handout: starter/HANDOUT.md
starter: starter
reference: reference
levels: levels

# The games that 'explore' plays. This file is in the reference's folder.
generator: generator.yaml

rubric: {behaviour: 80, design: 10, tests: 10}

# The numbers in the rules. Scenarios and the handout take them by formula, and 'lint' holds the reference to them.
figures:
  coinPoints: {value: 10, constant: Coin.POINTS}
  pace: {value: 5, constant: Guard.PACE}

# The handout words each rule. The weights share out the behaviour points.
rules:
  level.layout: {weight: 2}
  player.move: {weight: 3, needs: [level.layout]}
  coin.collect: {weight: 3, needs: [player.move]}
  level.finish: {weight: 2, needs: [coin.collect]}
  level.files: {weight: 1}
  guard.walk: {weight: 3, needs: [level.layout]}
  guard.catch: {weight: 2, needs: [player.move, guard.walk]}

design:
  design.base: {kind: common-base, title: Every actor descends from one abstract class of yours, weight: 4}
  design.own-class: {kind: own-class, title: Each kind of actor has its own class, weight: 3}
  design.fields: {kind: private-fields, title: 'Fields are private, and only constants are static', weight: 3}

# Students' tests earn their whole part by covering this share of their game's branches. Planted faults ('faults') suit
# only a game with many separate rules: in a small one every test catches most of them, and so earns little.
tests: {coverage: 0.8}
