title: A click below the cannon fires along the limit, and never downward
rule: cannon.limit
board: |
  B...............
dice: {ammo: [red]}
steps:
  - point: [150, 699]
  - wait: 1
  - click: [150, 699]
  - until: {shot: {includes: [{x: {max: 150}}]}}
    needs: shot.fire
    limit: 60
  # Whatever its speed, it has now gone between 100 and 140 to the left.
  - expect:
      shot:
        includes:
          - x: {max: 150}
            y:
              min: $(684.8125 - 140 * cos(maxTilt) / sin(maxTilt))
              max: $(684.8125 - 100 * cos(maxTilt) / sin(maxTilt))
