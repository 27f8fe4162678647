title: A brick waits for the player to leave its square, and then blocks the way
rule: brick.regrow
needs: [player.blocked]
maze: |
  #############
  ######*######
  #     @     #
  ######*######
  #############
steps:
  - press: space right right right right right
  - until: {destroyable-brick: []}
    needs: spray.bricks
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: left left left left left up
  - wait: $(2 * regrowTicks)
    expect: {destroyable-brick: {count: 1}}
  - press: down
  - within: 1
    expect: {destroyable-brick: [[6, 1], [6, 3]]}
  - press: up
    expect: {player: [[6, 2]], lives: 3}
