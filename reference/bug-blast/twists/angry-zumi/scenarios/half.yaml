title: A timer of 3 falls to 2, and no further
rule: zumi.anger
needs: [zumi.walk]
options: {ticksPerSimpleZumiMove: 3}
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
diceFor:
  - {sprite: simple-zumi, at: [10, 1], dice: {direction: [right, left]}}
maze: |
  #        ####
  #ss@     #s #
  #############
steps:
  - press: space up up up right right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - until: {simple-zumi: {includes: [[11, 1]]}}
    needs: zumi.walk
    limit: 200
  - until: {simple-zumi: {includes: [[10, 1]]}}
    needs: zumi.walk
    limit: 200
  # The way back takes two actions: a blocked one, and a step.
  - wait: 8
    gap: {from: {simple-zumi: {includes: [[10, 1]]}}, to: {simple-zumi: {includes: [[11, 1]]}}, ticks: 4}
