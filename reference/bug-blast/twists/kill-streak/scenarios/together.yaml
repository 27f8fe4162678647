title: Two kills in one tick add $(streakPoints)
rule: zumi.streak
dice: {direction: [left], goodie-drop: [50], goodie-kind: [50]}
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
    expect: {score: $(2 * simplePoints + streakPoints)}
