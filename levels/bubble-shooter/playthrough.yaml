# Clicks found by a search. They fit only this seed's board and ammunition. It is not part of the graded suite.
title: A random board can be won
levels: .
seed: 3
steps:
  - click: [228, 300]
  - wait: 28
  - click: [261, 300]
  - wait: 32
  - click: [261, 300]
  - wait: 38
  - click: [30, 300]
  - wait: 32
  - click: [426, 300]
  - wait: 31
  - click: [305, 300]
  - wait: 28
  - click: [96, 300]
  - wait: 30
  - click: [437, 300]
  - wait: 38
  - click: [173, 300]
  - wait: 29
  - click: [118, 300]
  - wait: 29
  - click: [349, 300]
  - wait: 29
  - click: [85, 300]
  - wait: 28
  - click: [261, 300]
  - wait: 43
  - click: [228, 300]
  - wait: 28
  - click: [85, 300]
  - wait: 26
  - click: [338, 300]
  - wait: 37
  - click: [140, 300]
  - wait: 29
  - click: [162, 300]
  - wait: 30
  - click: [8, 300]
  - wait: 37
  - click: [63, 300]
  - wait: 36
  - click: [371, 300]
  - wait: 42
  - expect: {ended: won, score: 8050}
