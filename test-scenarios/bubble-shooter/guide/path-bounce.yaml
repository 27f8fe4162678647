title: The guide has one line for each leg
rule: guide.path
needs: [shot.bounce]
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [100, 484.8125]
  - wait: 2
  - expect:
      guide:
        includes:
          - {at: [132.594, 528.271], width: 391.354, height: 4, angle: 233.13}
          - {at: [148.891, 193.458], width: 445.677, height: 4, angle: 306.87}
  - expect: {guide: {count: 2, where: {x: {max: 249}}}}
