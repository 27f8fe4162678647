title: The status line follows the score and the level
rule: status.line
options: {levelBonus: 12347}
mazes:
  - |
    #####
    #@ e#
    #####
  - |
    #@#
    ###
steps:
  - press: right right
  # Finishing on tick 2 pays 12347 - 1, and tick 5 shows the new level's bonus as 12347 - 2.
  - wait: 3
    expect: {text: {matches: "Score: 0001234[4-7]  Level: 01  Lives: 003  Bonus:  1234[4-6]"}}
