title: A Zumi that steps onto the player costs one life
rule: zumi.touch
options: {ticksPerSimpleZumiMove: 8}
dice: {direction: [left]}
maze: |
  ####
  #@s#
  ####
steps:
  - wait: 6
    always: {lives: 3}
  - wait: 6
    sometime: {status: PLAYER_DIED}
    expect: {lives: 2, heard: {player-die: 1}}
