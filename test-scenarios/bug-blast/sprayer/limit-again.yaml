title: When both sprayers have gone off, the limit is two again
rule: sprayer.limit
hidden: true
# This option applies only while the more-sprayers power is on.
options: {maxBoostedSprayers: 1}
maze: |
  #       #
  #@      #
  #########
steps:
  - press: space right space right up
    expect: {sprayer: [[1, 1], [2, 1]]}
  - wait: 45
  - press: space right space right space
    expect: {sprayer: {includes: [[3, 2], [4, 2]], excludes: [[5, 2]]}, lives: 3}
