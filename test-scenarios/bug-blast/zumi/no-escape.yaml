title: The player cannot step out from under a Zumi
rule: zumi.touch
options: {ticksPerSimpleZumiMove: 2}
dice: {direction: [left]}
maze: |
  ####
  # ##
  #@s#
  ####
steps:
  - until: {anyOf: [{simple-zumi: [[1, 1]]}, {status: PLAYER_DIED}]}
    needs: zumi.walk
    limit: 200
  - press: up
  - within: 1
    expect: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
