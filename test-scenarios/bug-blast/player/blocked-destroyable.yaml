title: A destroyable brick blocks the player from every side, and stays
rule: player.blocked
maze: |
  #  ***
  # *   *
  # * @ *
  # *   *
  #  ***
  #######
steps:
  # The player walks into each wall in turn, and ends in a corner.
  - press: left left left right right right right up up up down down down down
    always: {player: [{x: {min: 3, max: 5}, y: {min: 2, max: 4}}], status: CONTINUE_GAME}
  - press: right down
    always:
      player: {count: 1, excludes: [{x: 4}, {y: 3}]}
      sounds: {excludes: [spray, enemy-die, player-die, got-goodie, finished-level]}
  - expect: {destroyable-brick: {count: 12}}
