title: Odd rows have a column 0 and a column 15
rule: land.cell
board: |
  B..............B
dice: {ammo: [red]}
steps:
  - point: [42, 100]
  - wait: 1
  - click: [42, 100]
  - until: {bubble: {count: {min: 3}}}
    limit: 300
  - until: {shot: {includes: [[250, 684.8125]]}}
    needs: shot.reload
    limit: 60
  - point: [458, 100]
  - wait: 1
  - click: [458, 100]
  - until: {bubble: {count: {min: 4}}}
    limit: 300
  - expect: {bubble: {includes: [{cell: [1, 0]}, {cell: [1, 15]}]}}
