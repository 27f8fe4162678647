title: A Zumi under two sprays pays once
rule: zumi.score
needs: [spray.bricks, spray.chain, zumi.blocked]
# The first sprayer destroys the brick and sets off the second. The Zumi steps into the spray of both.
options: {ticksPerSimpleZumiMove: 1}
dice: {direction: [left], goodie-drop: [50]}
maze: |
  #     ###
  #    @*s#
  #########
steps:
  - press: space left space left left left up up up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
    expect: {score: $(simplePoints), heard: {enemy-die: 1}}
