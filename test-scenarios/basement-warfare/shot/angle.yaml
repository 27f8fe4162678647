title: A bullet's angle is the shooter's facing
rule: shot.fire
needs: [player.facing]
board: |
  #######
  #
  #
  #    11
  #    11
  #
  #    22
  #    22
steps:
  - press: s+d+space+down+enter
    expect: {bullet: [{angle: 45}, {angle: 90}]}
