title: At the limit, the guide shows every leg as far as the bubbles
rule: guide.path
needs: [shot.bounce, land.contact, cannon.limit]
hidden: true
board: |
  BOBOBOBOBOBOBOBO
  BOBOBOBOBOBOBOBO
  BOBOBOBOBOBOBOBO
  BOBOBOBOBOBOBOBO
  BOBOBOBOBOBOBOBO
  BOBOBOBOBOBOBOBO
dice: {ammo: [red]}
steps:
  - point: [480, 690]
  - wait: 1
  - expect:
      guide:
        - {at: [367.406, 664.111], width: 238.435, height: 4, angle: 350}
        - {at: [250, 602.005], width: 476.87, height: 4, angle: 190}
        - {at: [250, 519.197], width: 476.87, height: 4, angle: 350}
        - {at: [250, 436.39], width: 476.87, height: 4, angle: 190}
        - {at: [250, 353.582], width: 476.87, height: 4, angle: 350}
        - {at: [250, 270.775], width: 476.87, height: 4, angle: 190}
        - {at: [109.479, 212.745], width: 191.493, height: 4, angle: 350}
