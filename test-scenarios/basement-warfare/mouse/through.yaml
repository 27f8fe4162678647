title: Mice pass through each other and through both players
rule: mouse.walk
dice: {whim: [100]}
diceFor:
  - {sprite: mouse, at: [175, 125], dice: {heading: [right]}}
  - {sprite: mouse, at: [475, 125], dice: {heading: [left]}}
board: |
  ##########
  #
  #  m11 22m
  #   11 22
steps:
  - until: {mouse: [{x: {min: 500}}, {x: {max: 150}}]}
    limit: 500
    expect:
      mouse: [{x: {min: 500}, angle: 0}, {x: {max: 150}, angle: 180}]
      player-1: [[250, 150]]
      player-2: [[400, 150]]
