title: A brick that has grown back can be destroyed, and grows back again
rule: brick.regrow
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
  - until: {destroyable-brick: {count: 2}}
    limit: $(2 * regrowTicks)
  - press: left left left left left space right right right right right
  - until: {destroyable-brick: []}
    needs: spray.bricks
    limit: $(4 * fuse)
  - wait: $(6 * sprayLifetime)
    always: {destroyable-brick: []}
  - until: {destroyable-brick: {count: 2}}
    limit: $(2 * regrowTicks)
  - wait: 3
    always: {destroyable-brick: [[6, 1], [6, 3]]}
