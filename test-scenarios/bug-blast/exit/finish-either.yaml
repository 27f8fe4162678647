title: Either of two exits finishes a level, and finishing the last level wins
rule: exit.finish
hidden: true
mazes:
  - |
    #######
    #e @ e#
    #######
  - |
    #######
    #e @ e#
    #######
steps:
  - press: left left
  - wait: 2
    expect: {level: 1, ended: false}
  - press: right right
  - wait: 2
    expect: {level: 2, ended: won, lives: 3}
