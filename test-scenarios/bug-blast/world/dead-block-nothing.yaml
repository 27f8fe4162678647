title: A destroyed brick and a spent sprayer block nothing
rule: world.dead
maze: |
  #############
  ######*######
  #     @     #
  ######*######
  #############
steps:
  - press: space right right right right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: left left left left left space down up up
    expect: {sprayer: [[6, 2]], player: {includes: [{x: 6}], excludes: [[6, 2]]}}
