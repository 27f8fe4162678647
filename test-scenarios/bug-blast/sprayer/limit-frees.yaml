title: A sprayer that has gone off makes room for exactly one more
rule: sprayer.limit
maze: |
  #      #
  #@     #
  ########
steps:
  - press: space up right right
  - wait: 20
  # The second sprayer is out of the first one's reach, and is not due until tick 64.
  - press: space right space
    expect: {sprayer: [[1, 1], [3, 2]]}
  - wait: 19
  - press: space right space
    expect: {sprayer: {includes: [[3, 2], [4, 2]], excludes: [[5, 2]]}, lives: 3}
