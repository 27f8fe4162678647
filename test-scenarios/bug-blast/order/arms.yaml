title: Spray acts in the order it was made, and the player's death ends the tick
rule: world.order.stop
# The order is the middle, then left, right, up and down, near square first. Only arms before the player's own pay.
start: {lives: 6}
dice: {direction: [down], goodie-drop: [50]}
maze: |
  #######
  ###s###
  ### ###
  #s @ s#
  ### ###
  ###s###
  #######
steps:
  - press: space
  - wait: 39
    expect: {status: PLAYER_DIED, score: 0}
  - press: space left
  - wait: 38
    expect: {status: PLAYER_DIED, score: 0}
  - press: space right
  - wait: 38
    expect: {status: PLAYER_DIED, score: 100}
  - press: space up
  - wait: 38
    expect: {status: PLAYER_DIED, score: 300} # 100 + 2 * 100
  - press: space down
  - wait: 38
    expect: {status: PLAYER_DIED, score: 600} # 300 + 3 * 100
