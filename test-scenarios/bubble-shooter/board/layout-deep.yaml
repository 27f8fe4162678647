title: A layout may fill all twenty rows
rule: board.layout
hidden: true
board: |
  RKPBORKPBORKPBOR
  PBORKPBORKPBORKP
  ORKPBORKPBORKPBO
  KPBORKPBORKPBORK
  BORKPBORKPBORKPB
  RKPBORKPBORKPBOR
  PBORKPBORKPBORKP
  ORKPBORKPBORKPBO
  KPBORKPBORKPBORK
  BORK.BORKPBORKPB
  RKPBORKPBORKPBOR
  PBORKPBORKPBORKP
  ORKPBORKPBORKPBO
  KPBORKPBORKPBORK
  BORKPBORKPBORKPB
  RKPBORKPBORKPBOR
  PBORKPBORKPBORKP
  ORKPBORKPBORKPBO
  KPBORKPBORKPBORK
  BORKPBORKPBORKPB
dice: {ammo: [red]}
steps:
  - expect:
      bubble:
        count: 319
        includes:
          - {cell: [0, 0], variant: red}
          - {cell: [8, 3], variant: orange}
          - {cell: [13, 9], variant: red}
          - {cell: [18, 15], variant: pink}
          - {cell: [19, 0], variant: blue}
          - {cell: [19, 15], variant: blue}
        excludes: [{cell: [9, 4]}]
