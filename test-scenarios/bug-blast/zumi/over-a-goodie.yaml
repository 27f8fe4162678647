title: Zumi of both kinds walk onto goodies, and leave them there
rule: zumi.blocked
needs: [goodie.drop, complex.wander]
hidden: true
options:
  probOfGoodieOverall: 100
  goodieLifetimeInTicks: 1000
  ticksPerSimpleZumiMove: $(floor(fuse / 3))
  ticksPerComplexZumiMove: $(floor(fuse / 3))
  complexZumiSearchDistance: 0
# The three nearest Zumi gather on the exit, where each leaves another kind of goodie. The other two come much later.
dice: {direction: [left], goodie-drop: [15], goodie-kind: [15]}
diceFor:
  - {sprite: simple-zumi, at: [3, 1], dice: {goodie-drop: [45], goodie-kind: [45]}}
  - {sprite: simple-zumi, at: [4, 1], dice: {goodie-drop: [80], goodie-kind: [80]}}
maze: |
  #@
  #esss       sc#
  ###############
steps:
  - until: {simple-zumi: {includes: [[1, 1], [1, 1], [1, 1]]}}
    needs: zumi.walk
    limit: $(4 * fuse)
  - press: space up up up right right right
  - until: {simple-zumi: {includes: [[1, 1]], excludes: [{x: {min: 2}}]}, complex-zumi: [[1, 1]]}
    limit: $(10 * fuse)
  - wait: 3
    always: {extra-life: [[1, 1]], walk-through: [[1, 1]], more-sprayers: [[1, 1]]}
  - expect: {simple-zumi: {count: {min: 1}}, complex-zumi: {count: 1}}
