title: A mouse meets a player where this tick's step left it
rule: world.order.mice
dice: {heading: [left], whim: [100]}
board: |
  #####
  #
  #11 m
  #11
steps:
  # The mouse's next step is not enough to reach the player, unless that steps too.
  - until: {mouse: [{x: {max: $(124.9 + playerSize / 2 + 2 * mouseSpeed)}}]}
    limit: 200
    needs: mouse.walk
  - mark: the step
  - press: d
    expect: {health-1: {change: {max: -1}}}
