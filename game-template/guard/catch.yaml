title: Walking into a guard costs a life, and the level starts afresh
rule: guard.catch
needs: [coin.collect]
maze: |
  ######
  #@cgc#
  ######
dice: {direction: [up]}
steps:
  - press: right right
  - expect: {status: PLAYER_DIED, lives: 2, heard: {caught: 1}, player: [[1, 1]], coin: {count: 2}, guard: [[3, 1]]}
  - {wait: 1, expect: {status: CONTINUE_GAME}}
