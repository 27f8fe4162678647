title: A crate blocks a player, even by a part of its side
rule: player.blocked
board: |
  ####
  #22c
  #22
  #  c
steps:
  - hold: right
  - wait: 10
    expect: {player-2: [[128, 100]]}
