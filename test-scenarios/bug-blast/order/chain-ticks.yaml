title: A sprayer hit on tick 40 goes off on tick 41, and its spray still kills the player on tick 43
rule: world.order.chain
maze: |
  ######
  ###  #
  #@   #
  ######
steps:
  # The second sprayer is older than the spray, so it has had its turn when its fuse is cut.
  - press: space right right space up right
  - wait: 34
    expect: {sprayer: [[3, 1]], spray: {includes: [[3, 1]], excludes: [[4, 1]]}}
  - wait: 1
    expect: {sprayer: [], spray: {includes: [[4, 1]]}}
  - wait: 1
    expect: {lives: 3}
  - press: down
    expect: {status: PLAYER_DIED}
