title: When level 1 has no file, the player has won
rule: level.missing
start: {level: 1}
files: {}
steps:
  - expect: {status: PLAYER_WON, ended: won}
