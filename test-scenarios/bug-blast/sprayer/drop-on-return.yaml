title: A square that the player comes back to takes no second sprayer
rule: sprayer.drop
hidden: true
maze: |
  ####
  #@ #
  ####
steps:
  - press: space right left right left
  - press: space right space
    expect: {sprayer: {count: 1, where: [1, 1]}}
