title: A mouse bites both players at once
rule: mouse.bite
hidden: true
dice: {heading: [up], whim: [100]}
board: |
  ######
  #11 22
  #11 22
  #
  #
  #
  #
  #  m
  #                          #
steps:
  # The players meet above the mouse before it gets there.
  - until: {player-1: [{x: {min: 165}}]}
    with: d+left
    limit: 150
    needs: player.move
  - mark: the meeting
  - until: {anyOf: [{health-1: {change: {max: -1}}}, {health-2: {change: {max: -1}}}]}
    limit: 400
    expect: {health-1: {change: {max: -1}}, health-2: {change: {max: -1}}}
