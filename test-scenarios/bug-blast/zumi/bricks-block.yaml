title: Both kinds of brick stop a Zumi
rule: zumi.blocked
options: {ticksPerSimpleZumiMove: 2}
dice: {direction: [right]}
maze: |
  #########
  ###s  # #
  #@#s *  #
  #########
steps:
  - wait: 14
    expect: {simple-zumi: [[5, 2], [4, 1]], destroyable-brick: [[5, 1]]}
