title: A bubble that has another way to the ceiling stays
rule: match.drop
board: |
  ......RRRRB.....
  .........O......
  ..........K.....
dice: {ammo: [red]}
steps:
  # The shot lands in cell (1, 7). 5 bubbles pop.
  - click: [250, 100]
  - wait: 45
  - expect:
      bubble:
        - {cell: [0, 10], variant: blue}
        - {cell: [1, 9], variant: orange}
        - {cell: [2, 10], variant: pink}
