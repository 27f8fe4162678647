title: After a shot on tick 1, the next can be on tick $(reload + 1)
rule: shot.reload
board: |
  ###
  #11
  #11
steps:
  - press: space
  - repeat: 2
    steps:
      - wait: $(reload - 2)
      - mark: the early press
      - press: space
        expect: {bullet: {excludes: [{x: {max: 200}}]}, ammo-1: {change: 0}}
      - press: space
        expect: {anyOf: [{bullet: {includes: [{x: {max: 200}}]}}, {ammo-1: {change: {max: -1}}}]}
