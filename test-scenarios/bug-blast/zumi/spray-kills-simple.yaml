title: Spray kills a Simple Zumi on its square, and spares the one beyond
rule: spray.zumi
dice: {direction: [down], goodie-drop: [50]}
maze: |
  ######
  #  ###
  #@ ss#
  ######
steps:
  - press: space up right
  - wait: 34
    always: {simple-zumi: [[3, 1], [4, 1]], heard: {enemy-die: 0}}
  - wait: 9
    expect: {simple-zumi: [[4, 1]], heard: {enemy-die: 1}, lives: 3}
