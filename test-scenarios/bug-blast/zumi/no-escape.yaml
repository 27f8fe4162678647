title: The player cannot step out from under a Zumi
rule: zumi.touch
options: {ticksPerSimpleZumiMove: 1}
dice: {direction: [left]}
maze: |
  #######
  #@   s#
  #######
steps:
  # On tick 2 the Zumi steps onto the player at (3, 1), who dies before taking the third key.
  - press: right right right
  - within: 1
    expect: {lives: 2}
