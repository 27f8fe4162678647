format: 1
title: Frozen Bubble Shooter
game: bubble-shooter
seed: 5
handout: HANDOUT.md
rubric: {behaviour: 90, tests: 10}
rules:
  frozen.right: {weight: 2}
  frozen.wrong: {weight: 1}
tests: {coverage: 0.05}
