title: A Zumi that steps onto the player as spray arrives is killed first
rule: world.order.touch
needs: [spray.zumi, spray.player]
options: {ticksPerSimpleZumiMove: $(fuse)}
dice: {direction: [down], goodie-drop: [50]}
maze: |
  ####
  ##s#
  #@ #
  ####
steps:
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
    expect: {anyOf: [{score: {min: 1}}, {heard: {enemy-die: 1}}]}
