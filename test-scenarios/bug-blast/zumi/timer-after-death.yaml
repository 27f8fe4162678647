title: A Zumi counts the turns of its own life, so the count starts over with the level
rule: zumi.timer
hidden: true
options: {ticksPerSimpleZumiMove: 7}
dice: {direction: [right]}
maze: |
  ###  s
  #@ #
  #######
steps:
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
  - wait: 6
    always: {simple-zumi: {includes: [[5, 2]]}}
  - wait: 1
    expect: {simple-zumi: {count: {min: 1}, excludes: [[5, 2]]}}
