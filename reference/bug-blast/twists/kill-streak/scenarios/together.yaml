title: Two kills in one tick add $(streakPoints)
rule: zumi.streak
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  ###
  #ss@
  ####
steps:
  - press: space up up up right right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
    expect: {score: $(2 * simplePoints + streakPoints)}
