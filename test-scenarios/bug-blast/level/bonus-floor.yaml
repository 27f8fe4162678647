title: The bonus stops at 0
rule: level.bonus
options: {levelBonus: 10}
mazes:
  - |
    ####
    #e##
    #@e#
    ####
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
  # A quick level first, so that there are points to lose.
  - wait: 3
  - press: right left
  - until: {level: {change: 1}}
    with: up
    needs: exit.finish
    limit: 5
    expect: {score: {min: 1}}
  - mark: the first finish
  - wait: 15
    never: {text: {contains: "-"}}
  - press: right left
  - until: {level: {change: 1}}
    with: up
    needs: exit.finish
    limit: 5
    expect: {score: {change: 0}}
