title: Shots can stick in both top corners
rule: land.ceiling
hidden: true
board: |
  .......B........
dice: {ammo: [red]}
steps:
  - point: [55, 100]
  - wait: 1
  - click: [55, 100]
  - until: {bubble: {count: {min: 2}}}
    limit: 300
  - until: {shot: {includes: [[250, 684.8125]]}}
    needs: shot.reload
    limit: 60
  - point: [445, 100]
  - wait: 1
  - click: [445, 100]
  - until: {bubble: {count: {min: 3}}}
    limit: 300
  - expect: {bubble: {includes: [{cell: [0, 0]}, {cell: [0, 15]}]}}
