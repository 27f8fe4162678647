title: A sprayer plays spray once, as it goes off
rule: sprayer.fuse
maze: |
  #  #
  #@ #
  ####
steps:
  - press: space up right
  - wait: 45
    sometime: {sounds: {includes: [spray]}, spray: {includes: [[2, 1]]}}
  - expect: {heard: {spray: 1}, lives: 3}
