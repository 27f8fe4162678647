title: Each direction key moves the player one square
rule: player.move
maze: |
  #  @
  #
  #####
steps:
  - press: right
    expect: {player: [[4, 2]]}
  - press: up
    expect: {player: [[4, 3]]}
  - press: left
    expect: {player: [[3, 3]]}
  - press: down
    expect: {player: [[3, 2]]}
  - wait: 4
    always: {player: [[3, 2]], score: 0, lives: 3}
  - expect: {heard: {spray: 0, enemy-die: 0, player-die: 0, got-goodie: 0, finished-level: 0}}
