title: A player turns even when its step is cancelled
rule: player.facing
needs: [player.blocked]
hidden: true
board: |
  ###
  #22
  #22
  #                          #
steps:
  - repeat: 50
    steps: [{press: left}]
  - press: up+left
    expect: {player-2: [{x: {min: 55}, angle: 225}]}
