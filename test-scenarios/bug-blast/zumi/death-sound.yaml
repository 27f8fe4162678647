title: A Zumi plays enemy-die once, on the tick that it dies
rule: zumi.score
dice: {direction: [down], goodie-drop: [50]}
maze: |
  ##
  #s@
  ###
steps:
  - press: space up up up right right right
  - until: {anyOf: [{simple-zumi: []}, {score: {min: 1}}, {heard: {enemy-die: {min: 1}}}]}
    needs: spray.zumi
    limit: $(4 * fuse)
    expect: {sounds: {includes: [enemy-die]}}
  - wait: $(3 * sprayLifetime)
    always: {heard: {enemy-die: 1}}
