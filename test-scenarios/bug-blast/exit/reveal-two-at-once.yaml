title: The exit shows when one sprayer kills the last two Zumi
rule: exit.reveal
needs: [spray.zumi]
hidden: true
dice: {direction: [down], goodie-drop: [50]}
diceFor:
  - {sprite: simple-zumi, at: [4, 3], dice: {direction: [up]}}
maze: |
  #########
  #   s   #
  #   @   #
  #   s   #
  #########
steps:
  - press: space left left left right right right right right right up
    always: {exit: []}
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - within: 4
    expect: {exit: {count: 1}}
