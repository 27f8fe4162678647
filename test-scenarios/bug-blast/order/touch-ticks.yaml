title: A Zumi's step kills on the next tick, and the player's own step on the same tick
rule: world.order.touch
options: {ticksPerSimpleZumiMove: 3}
dice: {direction: [left]}
maze: |
  ####
  #@s#
  ####
steps:
  - wait: 3
    expect: {simple-zumi: [[1, 1]], player: [[1, 1]], lives: 3}
  - wait: 1
    expect: {status: PLAYER_DIED}
  - press: right
    expect: {status: PLAYER_DIED}
