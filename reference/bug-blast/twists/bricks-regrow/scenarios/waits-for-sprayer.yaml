title: A brick waits for a sprayer on its square, and for the spray after it
rule: brick.regrow
hidden: true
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
  - mark: the second sprayer
  - press: space down right right right right right
    always: {destroyable-brick: {count: 1}}
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
    always: {destroyable-brick: {count: {max: 1}}}
  - until: {spray: []}
    needs: spray.lifetime
    limit: $(3 * sprayLifetime)
    always: {anyOf: [{spray: []}, {destroyable-brick: {count: {max: 1}}}]}
  - within: 1
    expect: {destroyable-brick: {count: {min: 1}}}
