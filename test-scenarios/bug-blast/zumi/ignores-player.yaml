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
  - until: {simple-zumi: {excludes: [[3, 1]]}}
    limit: 20
    expect: {simple-zumi: [[3, 2]]}
  - until: {simple-zumi: {excludes: [[3, 2]]}}
    limit: 20
    expect: {simple-zumi: [[3, 3]]}
