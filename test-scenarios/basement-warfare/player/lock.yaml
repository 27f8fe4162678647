title: The lock keeps the facing until it is pressed again
rule: player.lock
board: |
  #######
  #
  #
  #    11
  #    11
steps:
  - press: s q a w
    expect: {player-1: [{at: [296, 200], angle: 90}]}
  - press: q a
    expect: {player-1: [{angle: 180}]}
