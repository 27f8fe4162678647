title: Two Simple Zumi killed by one sprayer pay $(2 * simplePoints), and each is heard
rule: zumi.score
hidden: true
dice: {direction: [left], goodie-drop: [50]}
diceFor:
  - {sprite: simple-zumi, at: [3, 4], dice: {direction: [right]}}
maze: |
  #####
  #   #
  #   #
  #   #
  #s@s#
  #   #
  #   #
  #   #
  #####
steps:
  - press: space down down down up up up up up up right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
    expect: {score: $(2 * simplePoints), heard: {enemy-die: 2}}
