title: Three stay, and score nothing
rule: match.size
board: |
  B......RR.......
dice: {ammo: [red]}
steps:
  # The shot lands in cell (1, 7).
  - click: [250, 100]
  - wait: 45
  - expect:
      bubble:
        - {cell: [0, 0], variant: blue}
        - {cell: [0, 7], variant: red}
        - {cell: [0, 8], variant: red}
        - {cell: [1, 7], variant: red}
  - expect: {score: 0}
