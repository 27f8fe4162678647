title: A Complex Zumi pays $(complexPoints) as it dies, and plays enemy-die
rule: zumi.score
needs: [complex.wander]
options: {complexZumiSearchDistance: 0}
dice: {direction: [down], goodie-drop: [50]}
maze: |
  ##
  #c@
  ###
steps:
  - press: space up up up right right right
  - until: {anyOf: [{complex-zumi: []}, {score: {min: 1}}, {heard: {enemy-die: {min: 1}}}]}
    needs: spray.zumi
    limit: $(4 * fuse)
    expect: {score: $(complexPoints), sounds: {includes: [enemy-die]}}
  - wait: $(3 * sprayLifetime)
    always: {score: $(complexPoints), heard: {enemy-die: 1}}
