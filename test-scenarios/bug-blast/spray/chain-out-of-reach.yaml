title: A sprayer beside the spray is not set off
rule: spray.chain
maze: |
  #
  #
  #@
  #######
steps:
  - press: space up right
  - wait: 17
  - press: space up right
  # The sprayer on (2, 2) touches spray on two sides, and is not due until tick 60.
  - wait: 27
    sometime: {spray: {includes: [[2, 1], [1, 2]]}}
    always: {sprayer: {includes: [[2, 2]]}, spray: {excludes: [[2, 2], [3, 2]]}, lives: 3}
