title: The player goes up
rule: walk.up
hidden: true
steps:
  - {press: up, expect: {player: [[1, 2]]}}
