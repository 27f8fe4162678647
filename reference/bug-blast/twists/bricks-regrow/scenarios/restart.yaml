title: A gap from before a death does not bring a brick back early
rule: brick.regrow
needs: [level.restart]
maze: |
  ##
  #*@
  ###
steps:
  - press: space up up up right right right
  - until: {destroyable-brick: []}
    needs: spray.bricks
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
  - press: space up up up right right right
  - until: {destroyable-brick: []}
    needs: spray.bricks
    limit: $(4 * fuse)
  - wait: $(regrowTicks + 3)
    gap: {from: {destroyable-brick: []}, to: {destroyable-brick: [[1, 1]]}, ticks: $(regrowTicks)}
