title: The bonus stops at 0
rule: level.bonus
options: {levelBonus: 10}
mazes:
  - |
    #####
    #@ e#
    #####
  - |
    #####
    #@ e#
    #####
  - |
    #@#
    ###
steps:
  # A quick level first, so that there are points to lose. Finishing on tick 2 pays 10 - 1.
  - press: right right
  - wait: 2
    expect: {level: 1, score: {min: 7, max: 10}}
  - mark: the first finish
  - wait: 15
  - press: right right
  - wait: 2
    expect: {level: 2, score: {change: 0}}
