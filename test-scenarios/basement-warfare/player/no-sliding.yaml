title: A blocked diagonal step does not slide along the wall
rule: player.blocked
needs: [player.diagonal]
board: |
  ###
  #
  #
  #
  #11
  #11
steps:
  - hold: w a
  - wait: 12
    expect: {player-1: [[73, 223]]}
