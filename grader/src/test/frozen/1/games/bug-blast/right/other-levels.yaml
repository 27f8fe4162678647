title: A folder of levels is played, though Windows saved them
rule: frozen.right
levels: ../other-levels
steps:
  - expect: {player: [[13, 1]]}
