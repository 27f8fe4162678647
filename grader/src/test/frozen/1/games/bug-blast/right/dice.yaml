title: A Zumi's own dice come before everyone's
rule: frozen.right
options: {ticksPerSimpleZumiMove: 1}
dice: {direction: [left]}
diceFor: [{sprite: simple-zumi, at: [4, 3], dice: {direction: [right]}}]
maze: |
  #########
  #   s   #
  #########
  #@  s   #
  #########
steps:
  - wait: 2
    expect: {simple-zumi: [[2, 1], [6, 3]]}
