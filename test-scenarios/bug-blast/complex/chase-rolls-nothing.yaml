title: A step of the chase rolls no die
rule: complex.chase
needs: [complex.wander, complex.smell]
hidden: true
options: {ticksPerSimpleZumiMove: 2, ticksPerComplexZumiMove: 2, complexZumiSearchDistance: 2}
dice: {direction: [up, down, left]}
maze: |
  ######
  #  c #
  #### #
  #@   #
  ######
steps:
  # One step takes the Zumi out of range, where it is blocked and rolls the second face.
  - until: {complex-zumi: [[4, 3]]}
    limit: 20
  - until: {complex-zumi: {excludes: [[4, 3]]}}
    limit: 20
    expect: {complex-zumi: [[4, 2]]}
