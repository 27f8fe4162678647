title: The status line follows the score and the level
rule: status.line
options: {levelBonus: 12349}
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
  - press: right left
  - until: {level: {change: 1}}
    with: up
    needs: exit.finish
    limit: 5
  # The score is the first level's bonus, less a few ticks.
  - wait: 1
    expect: {text: {matches: 'Score: 0001234\d  Level: 01  Lives: 003  Bonus:  123\d\d'}}
