title: A shot goes $(speed) a tick
rule: shot.fire
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  - until: {shot: {includes: [{y: {max: 684}}]}}
    limit: 10
  - expect: {shot: {includes: [[250, $(684.8125 - speed)]]}}
  - wait: 1
  - expect: {shot: {includes: [[250, $(684.8125 - 2 * speed)]]}}
  - wait: 18
  - expect: {shot: {includes: [[250, $(684.8125 - 20 * speed)]]}}
