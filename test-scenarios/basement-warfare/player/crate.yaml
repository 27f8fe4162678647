title: A crate blocks a player, even by a part of its side
rule: player.blocked
board: |
  #####
  #c22c
  # 22
steps:
  - repeat: 60
    steps: [{press: right}]
    expect: {player-2: {includes: [[{min: 105, max: 195}, 100]], excludes: [{x: 150}]}}
