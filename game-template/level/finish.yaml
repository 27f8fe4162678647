title: The last coin leads to the next level, and the last level to a win
rule: level.finish
needs: [level.files]
mazes:
  - |
    #####
    #@cc#
    #####
  - |
    ####
    #c@#
    ####
steps:
  - press: right right
  - expect: {status: FINISHED_LEVEL, heard: {finished-level: 1}, player: [[2, 1]], wall: {count: 10}}
  - press: left
  - expect: {ended: won}
