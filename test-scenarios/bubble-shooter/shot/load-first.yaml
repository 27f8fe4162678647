title: The cannon starts with one shot, of the ammunition die's colour
rule: shot.load
board: |
  BO..............
dice: {ammo: [orange, blue]}
steps:
  - expect: &loaded {shot: [{at: [250, 684.8125], width: 30.375, height: 30.375, variant: orange}]}
  - point: [100, 200]
  - wait: 10
    always: *loaded
