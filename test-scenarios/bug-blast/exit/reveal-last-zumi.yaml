title: The exit stays hidden until the last Zumi is dead
rule: exit.reveal
needs: [spray.zumi, complex.wander]
options: {complexZumiSearchDistance: 0}
dice: {direction: [right], goodie-drop: [50]}
maze: |
  ####
  #@s#
  # ##
  # ##
  # ##
  # ##
  # c#
  # ##
  # ##
  # ##
  # ##
  # ##
  ####
steps:
  - press: space down down down down down
  - until: {anyOf: [{simple-zumi: []}, {score: {min: 1}}, {heard: {enemy-die: {min: 1}}}]}
    needs: spray.zumi
    limit: $(4 * fuse)
    always: {exit: [], heard: {reveal-exit: 0}}
  - wait: $(3 * sprayLifetime)
    always: {exit: [], heard: {reveal-exit: 0}}
  - press: space down down down down down
    always: {exit: []}
  - until: {exit: {count: {min: 1}}}
    limit: $(4 * fuse)
    expect: {sounds: {includes: [reveal-exit]}}
