title: The exit shows at the end of the tick that kills the last Zumi, and works on the next
rule: world.order.exits
dice: {direction: [down], goodie-drop: [50]}
mazes:
  - |
    #ee  e
    #
    ##
    #s@  e
    ######
  - |
    ###
    #@#
    ###
steps:
  # The player waits on an exit.
  - press: space up up up right right right
  - until: {anyOf: [{simple-zumi: []}, {score: {min: 1}}, {heard: {enemy-die: {min: 1}}}]}
    needs: spray.zumi
    limit: $(4 * fuse)
    expect: {exit: {count: {min: 1}}, level: 0}
  - wait: 1
    expect: {status: FINISHED_LEVEL}
