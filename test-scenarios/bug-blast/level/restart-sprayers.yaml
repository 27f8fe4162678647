title: Sprayers from before a death do not count towards the limit
rule: level.restart
maze: |
  #     #
  #@    #
  #######
steps:
  # The second sprayer, on (2, 2), is still waiting when the first kills the player on (2, 1).
  - press: space up right
  - wait: 10
  - press: space down
  - wait: 30
    sometime: {status: PLAYER_DIED}
  - press: space right space right space
    expect: {sprayer: [[1, 1], [2, 1]]}
