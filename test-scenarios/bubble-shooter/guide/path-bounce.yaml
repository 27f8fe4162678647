title: The guide has one line for each leg
rule: guide.path
needs: [shot.bounce]
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [50, 484.8125]
  - wait: 1
  - expect:
      guide:
        - {at: [132.594, 567.406], width: 332.075, angle: 225}
        - {at: [232.594, 232.594], width: 614.918, angle: 315}
