title: A Zumi kills the player on its square before it steps away
rule: zumi.touch
options: {ticksPerSimpleZumiMove: 1}
dice: {direction: [left]}
maze: |
  #######
  #@  s #
  #######
steps:
  # On tick 2 the player steps onto the Zumi at (3, 1).
  - press: right right right
  - within: 1
    expect: {lives: 2}
