title: A destroyed brick and a spent sprayer block nothing
rule: world.dead
maze: |
  #####
  #  ##
  #@* #
  #####
steps:
  - press: space up right
  - wait: 45
  - press: down space right
    expect: {player: [[3, 1]], sprayer: [[2, 1]]}
  - press: left left space
    expect: {player: [[1, 1]], sprayer: [[1, 1], [2, 1]], lives: 3}
