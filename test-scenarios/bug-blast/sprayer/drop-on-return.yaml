title: A square that the player comes back to takes no second sprayer, but the next square does
rule: sprayer.drop
hidden: true
maze: |
  # #
  # #
  #@#
  ###
steps:
  - press: up space down up space
    expect: {sprayer: [[1, 2]], player: [[1, 2]]}
  - press: up space
    expect: {sprayer: [[1, 2], [1, 3]]}
