format: 1
title: Frozen Bug Blast
game: bug-blast
seed: 5
handout: HANDOUT.md
rubric: {behaviour: 90, tests: 10}
options: {probOfGoodieOverall: 0, ticksPerSimpleZumiMove: 10000, ticksPerComplexZumiMove: 10000, levelBonus: 1000}
rules:
  frozen.right: {weight: 2}
  frozen.wrong: {weight: 1}
tests: {coverage: 0.05}
