title: An arm passes a Complex Zumi, and stops short of a permanent brick that is a square away
rule: sprayer.reach
needs: [complex.wander]
hidden: true
options: {complexZumiSearchDistance: 0}
dice: {direction: [up], goodie-drop: [50]}
maze: |
  #   #
  #    #
  #   @c*
  #
  #
  #
  #######
steps:
  - press: space down down down left left left
    expect: {destroyable-brick: [[6, 4]], complex-zumi: {count: 1}}
  - until: {anyOf: [{spray: {includes: [[6, 4]]}}, {destroyable-brick: []}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    expect: {spray: {excludes: [[4, 6], [4, 7]]}}
