title: A shot does not pop a group of another colour
rule: match.pop
board: |
  ......BBBB......
dice: {ammo: [red]}
steps:
  # The shot lands in cell (1, 7).
  - click: [250, 100]
  - wait: 45
  - expect:
      bubble:
        count: 5
        includes: [{cell: [1, 7], variant: red}]
