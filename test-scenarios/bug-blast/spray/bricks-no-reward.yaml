title: A destroyed brick pays nothing, plays nothing and leaves nothing
rule: spray.bricks
options: {probOfGoodieOverall: 100}
maze: |
  ##
  #*@
  ###
steps:
  - press: space up up up right right right
    expect: {destroyable-brick: [[1, 1]]}
  - until: {destroyable-brick: []}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: 3
    expect: {score: 0, heard: {enemy-die: 0, player-die: 0, got-goodie: 0, finished-level: 0}}
  - expect: {extra-life: [], walk-through: [], more-sprayers: []}
