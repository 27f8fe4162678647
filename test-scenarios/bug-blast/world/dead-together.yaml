title: Actors that die on one tick all leave on that tick
rule: world.dead
maze: |
  #  @
  #
  #
  #######
steps:
  - press: space up right
  - wait: 45
    sometime: {spray: {count: {min: 1}}}
    always:
      anyOf:
        - spray: []
        - spray: {includes: [[1, 3], [2, 3], [4, 3], [5, 3], [3, 1], [3, 2], [3, 4], [3, 5]]}
  - expect: {spray: [], lives: 3}
