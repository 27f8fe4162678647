title: A Zumi kills the player on its square before it steps away
rule: zumi.touch
options: {ticksPerSimpleZumiMove: 1}
dice: {direction: [left]}
maze: |
  #####
  #@ s#
  #####
steps:
  - until: {simple-zumi: [[2, 1]]}
    needs: zumi.walk
    limit: 200
  # The Zumi is about to step onto the square that the player leaves.
  - press: right
  - within: 2
    expect: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
