title: Each mouse steps 2 a tick in the heading that it rolled
rule: mouse.walk
dice: {whim: [1]}
diceFor:
  - {sprite: mouse, at: [175, 175], dice: {heading: [right]}}
  - {sprite: mouse, at: [325, 175], dice: {heading: [down]}}
  - {sprite: mouse, at: [475, 175], dice: {heading: [left]}}
  - {sprite: mouse, at: [625, 175], dice: {heading: [up]}}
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
  - wait: 5
    expect: {mouse: [[185, 175], [325, 185], [465, 175], [625, 165]]}
