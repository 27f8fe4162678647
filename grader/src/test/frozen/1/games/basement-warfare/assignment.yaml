format: 1
title: Frozen Basement Warfare
game: basement-warfare
seed: 5
handout: HANDOUT.md
rubric: {behaviour: 90, tests: 10}
rules:
  frozen.right: {weight: 2}
  frozen.wrong: {weight: 1}
tests: {coverage: 0.05}
