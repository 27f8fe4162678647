title: Kills from before a death hurry nobody
rule: zumi.anger
needs: [level.restart]
options: {ticksPerSimpleZumiMove: 120}
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  #         s
  #
  #
  #
  #
  #
  #
  #s@
  ###########
steps:
  - press: space up up up right right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
  - press: space up up up right right right
  - wait: 111
    always: {simple-zumi: {includes: [[10, 8]]}}
  - wait: 1
    expect: {simple-zumi: {count: {min: 1}, excludes: [[10, 8]]}}
