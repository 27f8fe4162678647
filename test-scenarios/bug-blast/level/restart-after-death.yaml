title: After a death the level is as its file has it, with nothing left over
rule: level.restart
maze: |
  ######
  #    #
  #@*###
  ######
steps:
  # The first sprayer destroys the brick and kills the player on (1, 2). The second is out of its reach.
  - press: space up right right right
  - wait: 3
  - press: space left left left
  - wait: 33
    sometime: {status: PLAYER_DIED}
  # The second sprayer was due on tick 48. The border has 56 bricks, and 9 more are drawn inside it.
  - wait: 8
    always: {player: [[1, 1]], destroyable-brick: [[2, 1]], permanent-brick: {count: 65}, sprayer: [], spray: []}
  # Nothing unseen is left either: the old brick's square blocks, and only one player walks.
  - press: right up
    expect: {player: [[1, 2]], level: 0}
