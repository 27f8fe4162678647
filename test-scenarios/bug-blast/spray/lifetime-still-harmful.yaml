title: Spray still acts after its first turn
rule: spray.lifetime
maze: |
  ####
  #  #
  #@##
  ####
steps:
  - press: space up right
  - wait: 37
    never: {status: PLAYER_DIED}
  # The player steps in on tick 41, the spray's second turn.
  - press: left
  - within: 3
    expect: {status: PLAYER_DIED}
