title: Every Zumi takes its turn before every spray, because it is older
rule: world.order
needs: [spray.bricks, zumi.blocked]
# The bricks hold the Zumi back until the spray is there. One that moved after the spray would be seen standing in it.
# With so many, a scrambled order cannot get them all right by luck.
options: {ticksPerSimpleZumiMove: 1}
dice: {direction: [down], goodie-drop: [50]}
diceFor:
  - {sprite: simple-zumi, at: [5, 1], dice: {direction: [up]}}
  - {sprite: simple-zumi, at: [5, 2], dice: {direction: [up]}}
  - {sprite: simple-zumi, at: [5, 3], dice: {direction: [up]}}
  - {sprite: simple-zumi, at: [5, 4], dice: {direction: [up]}}
maze: |
  #   ###
  #   #s#
  #   #s#
  #   #s#
  #   #s#
  #   #*#
  #    @
  #   #*#
  #   #s#
  #   #s#
  #   #s#
  #   #s#
  ##########
steps:
  - press: space left left left right right right right right right up
    expect: {simple-zumi: {count: 8}}
  - until: {simple-zumi: []}
    needs: spray.zumi
    limit: $(4 * fuse)
    always: {simple-zumi: {excludes: [[5, 5], [5, 7]]}}
