title: Walls and intact crates stand on the centres of their cells
rule: map.layout
board: |
  #####
  #c  #
  # c#
steps:
  - expect:
      crate: [{at: [75, 75], width: 50, height: 50, variant: intact}, [125, 125]]
      wall:
        count: 82
        includes: [{at: [225, 75], width: 50, height: 50}, [175, 125], [25, 25], [1375, 25], [25, 675], [1375, 675]]
