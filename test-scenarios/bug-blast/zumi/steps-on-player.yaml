title: A Zumi that steps onto the player costs one life
rule: zumi.touch
options: {ticksPerSimpleZumiMove: 4}
dice: {direction: [left]}
maze: |
  ####
  #@s#
  ####
steps:
  - until: {anyOf: [{status: PLAYER_DIED}, {lives: {max: 2}}]}
    needs: zumi.walk
    limit: 200
    expect: {status: PLAYER_DIED, lives: 2, heard: {player-die: 1}}
