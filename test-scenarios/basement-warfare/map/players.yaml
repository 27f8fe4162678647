title: Each player starts in the middle of its block, facing right
rule: map.layout
board: |
  #######
  #11
  #11  22
  #    22
steps:
  - expect:
      status: CONTINUE_GAME
      player-1: [{at: [100, 100], angle: 0, variant: normal}]
      player-2: [{at: [300, 150], angle: 0, variant: normal}]
