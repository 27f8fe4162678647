title: Spray kills a Complex Zumi
rule: spray.zumi
needs: [complex.wander]
dice: {direction: [down], goodie-drop: [50]}
maze: |
  ######
  #  ###
  #@ c #
  ######
steps:
  - press: space up right
  - wait: 34
    always: {complex-zumi: {count: 1}, heard: {enemy-die: 0}}
  - wait: 9
    expect: {complex-zumi: [], heard: {enemy-die: 1}, lives: 3}
