title: A Zumi that outlived the player is not counted twice
rule: level.restart
needs: [spray.zumi, exit.reveal]
dice: {direction: [down], goodie-drop: [50]}
maze: |
  ##
  #s@
  ###
steps:
  - press: up up up up right right right
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
  - press: space up up up right right right
  - until: {anyOf: [{simple-zumi: []}, {score: {min: 1}}, {heard: {enemy-die: {min: 1}}}]}
    needs: spray.zumi
    limit: $(4 * fuse)
  - within: 3
    expect: {exit: {count: {min: 1}}}
