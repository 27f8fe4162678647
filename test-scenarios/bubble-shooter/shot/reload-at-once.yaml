title: The new shot is there on the tick of the landing, and can be fired on the next
rule: shot.reload
needs: [land.tick]
board: |
  B...............
dice: {ammo: [red, pink]}
steps:
  - click: [250, 100]
  - wait: 44
  - expect: {shot: [{at: [250, 684.8125], variant: pink}]}
  - click: [150, 300]
  - expect: {shot: [[246.227, 670.295]]}
