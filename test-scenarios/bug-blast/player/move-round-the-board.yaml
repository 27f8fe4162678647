title: The player can walk along all four edges of the board
rule: player.move
hidden: true
maze: |
  #   e
  #
  #@
  #####
steps:
  - repeat: 12
    steps: [{press: right}]
    expect: {player: [[13, 1]]}
  - repeat: 12
    steps: [{press: up}]
    expect: {player: [[13, 13]]}
  - repeat: 12
    steps: [{press: left}]
    expect: {player: [[1, 13]]}
  - repeat: 12
    steps: [{press: down}]
    expect: {player: [[1, 1]], lives: 3}
