title: The first shot may have a colour that is not on the board
rule: shot.load
hidden: true
board: |
  B...............
dice: {ammo: [purple, blue]}
steps:
  - expect: {shot: [{variant: purple}]}
