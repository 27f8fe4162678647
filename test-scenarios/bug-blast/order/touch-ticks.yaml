title: A Zumi's step onto the player kills on the next tick
rule: world.order.touch
options: {ticksPerSimpleZumiMove: 3}
dice: {direction: [left]}
maze: |
  ####
  #@s#
  ####
steps:
  - until: {anyOf: [{simple-zumi: [[1, 1]]}, {status: PLAYER_DIED}]}
    needs: zumi.walk
    limit: 200
    expect: {status: CONTINUE_GAME}
  - wait: 1
    expect: {status: PLAYER_DIED}
