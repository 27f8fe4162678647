title: A player turns even when it is blocked, and stays turned
rule: player.facing
needs: [player.blocked]
hidden: true
board: |
  ###
  #22
  #22
steps:
  - hold: left
  - wait: 7
  - release: left
  - press: up+left
    expect: {player-2: [{at: [72, 100], angle: 225}]}
  - wait: 3
    always: {player-2: [{angle: 225}]}
