title: A shot loses no distance at the left wall
rule: shot.bounce
hidden: true
board: |
  B...............
dice: {ammo: [red]}
steps:
  # Of every 5 that it goes, 3 are sideways and 4 are up. It meets the wall after going 391.354.
  - point: [100, 484.8125]
  - wait: 1
  - click: [100, 484.8125]
  - until: {shot: {includes: [{y: {max: 684}}]}}
    needs: shot.fire
    limit: 10
  - wait: $(floor(391.354 / speed))
  - expect:
      shot:
        includes:
          - x: $(2 * 15.1875 - 250 + 0.6 * speed * ceiling(391.354 / speed))
            y: $(684.8125 - 0.8 * speed * ceiling(391.354 / speed))
