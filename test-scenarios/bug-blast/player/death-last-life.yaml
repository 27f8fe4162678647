title: Losing the last life ends the game
rule: player.death
start: {lives: 2}
maze: |
  ####
  #@ #
  ####
steps:
  - press: space right
  - wait: 43
    expect: {lives: 1, ended: false}
  - press: space right
  - wait: 43
    expect: {lives: 0, ended: lost}
