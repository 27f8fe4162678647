title: The bonus starts again after a death
rule: level.restart
options: {levelBonus: 500}
mazes:
  - |
    ####
    # ##
    #@ #
    ##e#
    ####
  - |
    #@#
    ###
steps:
  - press: space up
  - wait: 43
    sometime: {status: PLAYER_DIED}
  - press: right down
  # Death on tick 40 makes tick 47 the level's 7th, which pays 500 - 6. A bonus that ran on would pay about 454.
  - wait: 2
    expect: {level: 1, score: {min: 490, max: 498}}
