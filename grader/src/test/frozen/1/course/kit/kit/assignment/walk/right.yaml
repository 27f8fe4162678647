title: The player goes right
rule: walk.right
steps:
  - {press: right, expect: {player: [[2, 1]]}}
