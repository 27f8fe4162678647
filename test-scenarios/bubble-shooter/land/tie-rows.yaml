title: Of two equally near cells in different rows, the shot takes the upper one
rule: land.tie
board: |
  ....B...........
dice: {ammo: [red]}
steps:
  # The path ends here, against the bubble, and as near to cell (1, 4) as to (0, 5).
  - point: [162.1666405426, 31.7239452713]
  - wait: 1
  - click: [162.1666405426, 31.7239452713]
  - until: {bubble: {count: {min: 2}}}
    needs: land.contact
    limit: 300
  - expect: {bubble: {includes: [{cell: [0, 5]}]}}
