title: Spray kills a Zumi that shares its square with an exit
rule: spray.zumi
needs: [zumi.walk, zumi.blocked]
options: {ticksPerSimpleZumiMove: 9}
dice: {direction: [left], goodie-drop: [50]}
maze: |
  ######
  #    #
  # ####
  # ####
  #@es##
  ######
steps:
  # The Zumi steps onto the hidden exit, where the sprayer keeps it.
  - press: space up up up right right
  - until: {simple-zumi: {includes: [[2, 1]]}}
    needs: zumi.walk
    limit: 20
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - within: $(sprayLifetime)
    expect: {anyOf: [{simple-zumi: []}, {score: {min: 1}}, {heard: {enemy-die: {min: 1}}}]}
