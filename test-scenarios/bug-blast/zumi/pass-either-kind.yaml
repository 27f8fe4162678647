title: A Complex Zumi walks through Zumi of both kinds, and harms neither
rule: zumi.blocked
needs: [complex.wander]
hidden: true
options: {ticksPerSimpleZumiMove: 2, ticksPerComplexZumiMove: 2, complexZumiSearchDistance: 0}
dice: {direction: [right]}
diceFor:
  - {sprite: complex-zumi, at: [4, 1], dice: {direction: [up]}}
  - {sprite: simple-zumi, at: [5, 1], dice: {direction: [up]}}
maze: |
  ########
  #@#ccs #
  ########
steps:
  - until: {complex-zumi: {includes: [[6, 1]]}}
    limit: 200
    always: {simple-zumi: {count: 1}, complex-zumi: {count: 2}}
