title: Every piece starts on its square
rule: level.layout
maze: |
  #####
  #c g#
  #@#c#
  #####
steps:
  - expect:
      status: CONTINUE_GAME
      player: [[1, 1]]
      coin: [[1, 2], [3, 1]]
      guard: [[3, 2]]
      wall: {count: 15, includes: [[2, 1]]}
