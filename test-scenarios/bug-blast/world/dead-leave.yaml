title: A spent sprayer and its spray leave the screen
rule: world.dead
maze: |
  #  #
  #@ #
  ####
steps:
  - press: space up right
    expect: {sprayer: [[1, 1]]}
  # The sprayer dies as it makes the spray, so the two are never on screen together.
  - wait: 45
    sometime: {spray: {includes: [[2, 1]]}}
    never: {sprayer: {count: {min: 1}}, spray: {count: {min: 1}}}
  - expect: {sprayer: [], spray: [], player: [[2, 2]], lives: 3}
