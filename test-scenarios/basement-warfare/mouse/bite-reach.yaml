title: A mouse bites in the tick of the step that makes it overlap a player
rule: mouse.bite
dice: {heading: [left], whim: [100]}
board: |
  #####
  #
  #11 m
  #11
steps:
  - wait: 1
  - mark: the start
  - until: {mouse: [{x: {max: $(124.9 + playerSize / 2)}}]}
    limit: 200
    needs: mouse.walk
    never: {mouse: [{x: {min: $(125 + playerSize / 2)}}], health-1: {change: {max: -1}}}
    expect: {health-1: {change: {max: -1}}}
