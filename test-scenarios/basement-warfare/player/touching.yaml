title: A player may touch a wall, and walk along it
rule: player.blocked
needs: [player.diagonal]
hidden: true
board: |
  ###
  #11
  #11
  #                          #
steps:
  # These diagonal steps leave a whole number of straight ones to each wall.
  - repeat: 3
    steps: [{press: w+a+down+right}]
  - repeat: 20
    steps: [{press: a+right}]
  - repeat: 20
    steps: [{press: w+down}]
    expect:
      player-1: [[$(50 + playerSize / 2), $(50 + playerSize / 2)]]
      player-2: [[$(1350 - playerSize / 2), $(650 - playerSize / 2)]]
