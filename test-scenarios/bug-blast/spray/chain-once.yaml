title: A sprayer that is set off goes off once, with its sound
rule: spray.chain
hidden: true
maze: |
  #
  #
  #@
  #####
steps:
  - press: space up
  - wait: 8
  - press: space right up
  - wait: 33
    sometime: {spray: {includes: [[2, 2], [3, 2], [1, 4]]}}
  - expect: {heard: {spray: 2}}
  # Its own fuse would have run out on tick 50.
  - wait: 8
    always: {heard: {spray: 2}, lives: 3}
