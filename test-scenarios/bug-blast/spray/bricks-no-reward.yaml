title: A destroyed brick pays nothing, plays nothing and leaves nothing
rule: spray.bricks
options: {probOfGoodieOverall: 100}
maze: |
  #  #
  #@*#
  ####
steps:
  - press: space up right
    expect: {destroyable-brick: [[2, 1]]}
  - wait: 45
    expect: {destroyable-brick: [], lives: 3}
  - expect: {score: 0, heard: {enemy-die: 0, player-die: 0, got-goodie: 0, finished-level: 0, spray: {max: 1}}}
  - expect: {extra-life: [], walk-through: [], more-sprayers: []}
