title: The player is safe beside a Simple Zumi, and loses a life on its square
rule: zumi.touch
dice: {direction: [right]}
maze: |
  ####
  #s##
  #@s#
  ####
steps:
  - wait: 5
    never: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
  - press: right
  - until: {anyOf: [{lives: {max: 2}}, {heard: {player-die: {min: 1}}}]}
    with: up
    limit: 3
    expect: {status: PLAYER_DIED, lives: 2, heard: {player-die: 1, enemy-die: 0}, score: 0}
