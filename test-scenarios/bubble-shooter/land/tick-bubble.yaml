title: A shot lands on the tick that it reaches a bubble, and not the one before
rule: land.tick
needs: [land.contact]
board: |
  ...........B....
  ...........B....
  ...........B....
  ...........B....
  ...........B....
  ...........B....
  ...........B....
  ...........B....
dice: {ammo: [red]}
steps:
  - point: [320, 100]
  - wait: 1
  # The path is 601.071 long and ends at (321.436, 88.002), against the bubble in (2, 11).
  # The nearest cell is (2, 10). That takes 41 ticks.
  - click: [320, 100]
  - wait: 39
    always: {bubble: {count: 8}}
  - expect: {shot: [[321.309, 89.065]]}
  - wait: 1
  - expect:
      bubble:
        count: 9
        includes: [{cell: [2, 10], variant: red}]
