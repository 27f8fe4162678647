title: A player faces each of the eight ways that its keys point
rule: player.facing
board: |
  #######
  #
  #
  #    11
  #    11
steps:
  - press: s+d
    expect: {player-1: [{angle: 45}]}
  - press: s
    expect: {player-1: [{angle: 90}]}
  - press: s+a
    expect: {player-1: [{angle: 135}]}
  - press: a
    expect: {player-1: [{angle: 180}]}
  - press: w+a
    expect: {player-1: [{angle: 225}]}
  - press: w
    expect: {player-1: [{angle: 270}]}
  - press: w+d
    expect: {player-1: [{angle: 315}]}
  - press: d
    expect: {player-1: [{angle: 0}]}
