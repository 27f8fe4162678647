title: A Simple Zumi pays $(simplePoints) as it dies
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
    expect: {score: $(simplePoints)}
  - wait: $(3 * sprayLifetime)
    always: {score: $(simplePoints)}
