title: A blocked diagonal step does not slide along the wall
rule: player.blocked
needs: [player.diagonal]
board: |
  #########
  #11#22
  #11#22
  #  ######
  #  #
steps:
  - repeat: 60
    steps: [{press: s+d+down+right}]
    expect:
      player-1: [[{min: 105, max: 145}, {min: 105, max: 145}]]
      player-2: [[{min: 255, max: 295}, {min: 105, max: 145}]]
