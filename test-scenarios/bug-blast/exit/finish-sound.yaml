title: Finishing plays finished-level once, on the tick of the finish
rule: exit.finish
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
  - press: right left up
    sometime: {status: FINISHED_LEVEL, sounds: {includes: [finished-level]}}
  - wait: 3
    expect: {heard: {finished-level: 1, player-die: 0, got-goodie: 0}}
