title: Each mouse steps $(mouseSpeed) a tick in its heading
rule: mouse.walk
dice: {whim: [100]}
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
  - wait: 5
    expect:
      mouse:
        - [$(175 + 5 * mouseSpeed), 175]
        - [325, $(175 + 5 * mouseSpeed)]
        - [$(475 - 5 * mouseSpeed), 175]
        - [625, $(175 - 5 * mouseSpeed)]
