title: The player dies on a Complex Zumi's square
rule: zumi.touch
needs: [complex.wander]
hidden: true
dice: {direction: [down]}
maze: |
  ######
  #@  c#
  ######
steps:
  - press: right right
    always: {lives: 3}
  - press: right
  - wait: 3
    expect: {lives: 2, heard: {player-die: 1}}
