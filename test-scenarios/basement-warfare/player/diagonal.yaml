title: A diagonal step is $(speed) along each axis
rule: player.diagonal
board: |
  #######
  #
  #
  #    11
  #    11
steps:
  - press: s+d
    expect: {player-1: [[$(300 + speed), $(200 + speed)]]}
  - press: s+a
    expect: {player-1: [[300, $(200 + 2 * speed)]]}
  - press: w+a
    expect: {player-1: [[$(300 - speed), $(200 + speed)]]}
  - press: w+d
    expect: {player-1: [[300, 200]]}
