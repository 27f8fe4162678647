title: Finishing the last level wins the game
rule: level.missing
hidden: true
mazes:
  - |
    ####
    #e##
    #@e#
    ####
steps:
  - wait: 3
  - press: right left
  - until: {level: {change: 1}}
    with: up
    needs: exit.finish
    limit: 5
    expect: {ended: won}
