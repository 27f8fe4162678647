title: Finishing plays finished-level once
rule: exit.finish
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
  - within: 1
    expect: {status: FINISHED_LEVEL, sounds: {includes: [finished-level]}}
  - wait: 3
    expect: {heard: {finished-level: 1, player-die: 0, got-goodie: 0}}
