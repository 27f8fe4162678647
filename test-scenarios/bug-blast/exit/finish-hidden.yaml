title: A hidden exit does nothing, and finishes the level once it shows
rule: exit.finish
needs: [spray.zumi]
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
  - press: space up up up right right right
  - wait: 3
    always: {level: 0}
  - expect: {player: {count: 1, excludes: [[2, 1]]}}
  # The player is standing on an exit when the Zumi dies.
  - until: {anyOf: [{simple-zumi: []}, {score: {min: 1}}, {heard: {enemy-die: {min: 1}}}]}
    needs: spray.zumi
    limit: $(4 * fuse)
  - until: {level: 1}
    limit: 3
