title: Where spray has been, the player is safe
rule: spray.lifetime
hidden: true
maze: |
  #####
  ### #
  #@  #
  #####
steps:
  - press: space right right up
  - wait: 41
    sometime: {spray: {includes: [[2, 1]]}}
  - press: down left left
  - wait: 3
    always: {player: [[1, 1]], spray: [], lives: 3}
