title: A slanting shot stops when its centre is half a bubble from the top
rule: land.ceiling
board: |
  .......B........
dice: {ammo: [red]}
steps:
  # Only a little further on, the first shot would be nearer to cell (0, 12).
  - point: [363.5, 15.1875]
  - wait: 1
  - click: [363.5, 15.1875]
  - until: {bubble: {count: {min: 2}}}
    limit: 300
  - until: {shot: {includes: [[250, 684.8125]]}}
    needs: shot.reload
    limit: 60
  - point: [136.5, 15.1875]
  - wait: 1
  - click: [136.5, 15.1875]
  - until: {bubble: {count: {min: 3}}}
    limit: 300
  - expect: {bubble: {includes: [{cell: [0, 11]}, {cell: [0, 4]}]}}
