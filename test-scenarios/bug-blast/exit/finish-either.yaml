title: Either of two exits finishes a level
rule: exit.finish
hidden: true
mazes:
  - |
    #####
    #e@e#
    #####
  - |
    #####
    #e@e#
    #####
  - |
    ###
    #@#
    ###
steps:
  - wait: 3
  - press: left
  - wait: 3
    expect: {level: 1}
  - press: right
  - wait: 3
    expect: {level: 2}
