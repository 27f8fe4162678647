title: A graze between two ticks' positions still stops the shot
rule: land.contact
board: |
  ......B.........
  ......B.........
  .......B........
dice: {ammo: [red]}
steps:
  # The path comes within 30.23 of the bubble in (2, 7), yet no tick ends within D of it.
  - point: [258.05, 75.9375]
  - wait: 1
  - click: [258.05, 75.9375]
  - until: {bubble: {count: {min: 4}}}
    limit: 300
  # The new bubble is down beside that one, and not at the ceiling.
  - expect: {bubble: {count: 2, where: {y: {min: 60}}}}
