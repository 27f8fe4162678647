title: An exit appears on the square where the last Zumi dies, and the Zumi goes
rule: exit.reveal
needs: [zumi.walk, zumi.blocked, world.dead]
hidden: true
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
  - until: {anyOf: [{simple-zumi: []}, {score: {min: 1}}, {heard: {enemy-die: {min: 1}}}]}
    needs: spray.zumi
    limit: $(4 * fuse)
  - wait: 3
    expect: {exit: [[2, 1]], simple-zumi: []}
