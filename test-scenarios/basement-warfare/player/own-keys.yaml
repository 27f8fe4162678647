title: A player stays put while the other's keys are pressed
rule: player.move
board: |
  #############
  #
  #
  #    11    22
  #    11    22
steps:
  - press: d s a w
    always: {player-2: [[600, 200]]}
    sometime: {player-1: {count: 1, excludes: [[300, 200]]}}
  - press: right down left up
    always: {player-1: [[300, 200]]}
    sometime: {player-2: {count: 1, excludes: [[600, 200]]}}
