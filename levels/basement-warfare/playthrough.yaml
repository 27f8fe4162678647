# It fits only the default map and this seed, which decides where the mice run. It is not part of the graded suite.
title: Player 1 wins a duel in the upper corridor
levels: .
seed: 7
steps:
  - hold: d left
  - wait: 20
  - release: d left
  - hold: w up
  - wait: 44
  - release: w up
  - press: d+space+left+enter
  - wait: 120
    expect: {health-1: 50, health-2: 50}
  - press: space
  - wait: 28
    expect: {ended: player-1-won}
