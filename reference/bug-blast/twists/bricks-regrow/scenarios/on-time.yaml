title: A brick grows back $(regrowTicks) ticks after it is destroyed, silently
rule: brick.regrow
maze: |
  ##
  #*@
  ###
steps:
  - press: space up up up right right right
  - until: {destroyable-brick: []}
    needs: spray.bricks
    limit: $(4 * fuse)
  - mark: the gap
  - wait: $(regrowTicks + 3)
    gap: {from: {destroyable-brick: []}, to: {destroyable-brick: [[1, 1]]}, ticks: $(regrowTicks)}
    expect: {destroyable-brick: [[1, 1]], score: 0, heard: {spray: 0, enemy-die: 0, got-goodie: 0}}
