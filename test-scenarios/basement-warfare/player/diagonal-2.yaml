title: Player 2 steps diagonally too
rule: player.diagonal
board: |
  #######
  #
  #
  #    22
  #    22
steps:
  - repeat: 5
    steps: [{press: down+right}]
    expect: {player-2: [[$(300 + 5 * speed), $(200 + 5 * speed)]]}
