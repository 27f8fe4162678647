title: A death restarts the current level, and the score carries on
rule: level.restart
mazes:
  - |
    #####
    #@ e#
    #####
  - |
    #####
    #* @#
    #####
steps:
  - press: right right
  - wait: 2
    expect: {level: 1, score: {min: 1}}
  - mark: the start of level 1
  - press: space left
  - wait: 43
    sometime: {status: PLAYER_DIED}
  - expect: {level: 1, score: {change: 0}, player: {includes: [[3, 1]]}}
