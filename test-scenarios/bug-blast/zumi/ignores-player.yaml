title: A Simple Zumi walks away from a player whom it could reach
rule: zumi.walk
hidden: true
options: {ticksPerSimpleZumiMove: 3}
dice: {direction: [up]}
maze: |
  #####
  #   #
  #   #
  #@ s#
  #####
steps:
  - wait: 10
    sometime: {simple-zumi: [[3, 2]]}
    expect: {simple-zumi: [[3, 3]], lives: 3}
