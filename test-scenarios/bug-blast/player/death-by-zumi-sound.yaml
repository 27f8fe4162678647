title: A death by a Zumi plays player-die once too
rule: player.death
needs: [zumi.touch]
hidden: true
dice: {direction: [down]}
maze: |
  #####
  ##s##
  #s@s#
  ##s##
  #####
steps:
  - press: right
  - until: {status: PLAYER_DIED}
    needs: zumi.touch
    limit: 10
    expect: {heard: {player-die: 1}}
