title: The tick that finishes a level does not lower the bonus
rule: world.order.bonus
mazes:
  - |
    ####
    #@e#
    ####
  - |
    #@#
    ###
steps:
  - wait: 3
  - press: right
    expect: {status: FINISHED_LEVEL, score: 997}
