title: The tick that finishes a level does not lower the bonus
rule: world.order.bonus
mazes:
  - |
    ####
    #e##
    #@e#
    ####
  - |
    ###
    #@#
    ###
steps:
  # A finish on tick 4 pays 1000 - 3, and each later tick 1 less.
  - wait: 3
  - press: right
    never: {status: FINISHED_LEVEL, not: {score: 997}}
  - press: left
    never: {status: FINISHED_LEVEL, not: {score: 996}}
  - press: up
    never: {status: FINISHED_LEVEL, not: {score: 995}}
    expect: {level: 1}
