title: A Zumi that outlived the player is not counted twice
rule: level.restart
needs: [spray.zumi, exit.reveal]
maze: |
  ######
  #   e#
  #@  s#
  ######
steps:
  # The spray ends on (3, 1), short of the Zumi.
  - press: space up
  - wait: 43
    sometime: {status: PLAYER_DIED}
  - press: right space up left
  - wait: 43
    expect: {exit: {includes: [[4, 2]]}}
