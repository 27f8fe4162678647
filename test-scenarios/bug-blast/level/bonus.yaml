title: Finishing a level pays its bonus
rule: level.bonus
options: {levelBonus: 700}
mazes:
  - |
    #####
    #@ e#
    #####
  - |
    #@#
    ###
steps:
  - press: right
    expect: {score: 0}
  - press: right
  # Finishing on tick 2 pays 700 - 1.
  - wait: 4
    expect: {level: 1, score: {min: 697, max: 700}}
