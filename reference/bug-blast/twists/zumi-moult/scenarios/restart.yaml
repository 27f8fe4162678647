title: After a death the Zumi is Simple again, until the new bonus runs out
rule: zumi.moult
needs: [level.restart]
options: {levelBonus: 9}
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  ######
  #@ #s#
  ######
steps:
  - until: {complex-zumi: {count: {min: 1}}}
    limit: 20
  - press: space right
  - until: {status: PLAYER_DIED}
    needs: spray.player
    limit: $(4 * fuse)
  - wait: 6
    always: {simple-zumi: {includes: [[4, 1]]}}
  - until: {simple-zumi: [], complex-zumi: {count: {min: 1}}}
    limit: 20
