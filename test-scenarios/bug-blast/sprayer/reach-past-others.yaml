title: A Zumi, an exit or another sprayer does not end an arm
rule: sprayer.reach
maze: |
  #  e
  # s@
  #  c
  #
  #######
steps:
  - press: space right
  - wait: 5
  - press: space up right
  # (6, 3) gets spray only from the second sprayer, on (4, 3), which goes off a tick later.
  - wait: 36
    sometime: {spray: {includes: [[2, 3], [1, 3], [4, 3], [5, 3], [3, 4], [3, 5], [3, 2], [3, 1]], excludes: [[6, 3]]}}
