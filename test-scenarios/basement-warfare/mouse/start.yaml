title: Each mouse starts on its cell, with the heading that it rolled
rule: mouse.walk
diceFor:
  - {sprite: mouse, at: [175, 175], dice: {heading: [right, up]}}
  - {sprite: mouse, at: [325, 175], dice: {heading: [down, left]}}
  - {sprite: mouse, at: [475, 175], dice: {heading: [left, down]}}
  - {sprite: mouse, at: [625, 175], dice: {heading: [up, right]}}
board: |
  #############
  #
  #
  #  m  m  m  m
steps:
  - expect:
      mouse:
        - {at: [175, 175], width: 50, height: 50, angle: 0}
        - {at: [325, 175], angle: 90}
        - {at: [475, 175], angle: 180}
        - {at: [625, 175], angle: 270}
