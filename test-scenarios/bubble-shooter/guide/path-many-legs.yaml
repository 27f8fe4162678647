title: A shallow guide shows every leg as far as the bubbles
rule: guide.path
needs: [shot.bounce, land.contact]
hidden: true
board: |
  BOBOBOBOBOBOBOBO
  BOBOBOBOBOBOBOBO
  BOBOBOBOBOBOBOBO
  BOBOBOBOBOBOBOBO
dice: {ammo: [red]}
steps:
  - point: [490, 584.8125]
  - wait: 2
  - expect:
      guide:
        includes:
          - {y: 635.893, width: 254.38}
          - {at: [250, 489.135], width: 508.76}
          - {at: [250, 293.458], width: 508.76}
          - {y: {max: 195}, width: {min: 100, max: 300}}
