title: Finishing a level pays its bonus, once
rule: level.bonus
options: {levelBonus: 700}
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
  - wait: 3
    always: {score: 0}
  - press: right left
  - until: {level: {change: 1}}
    with: up
    needs: exit.finish
    limit: 5
  # Finishing on tick 4 pays 700 - 3.
  - wait: 3
    always: {score: {min: 695, max: 698}}
