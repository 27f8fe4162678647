title: A click on the tick of a landing fires nothing
rule: shot.ignored
needs: [shot.reload]
hidden: true
board: |
  B...............
dice: {ammo: [red]}
steps:
  - click: [250, 100]
  # One more step takes it to the ceiling.
  - until: {shot: {includes: [{y: {max: $(15.1875 + speed)}}]}}
    needs: shot.fire
    limit: 300
  - click: [250, 100]
  - until: {bubble: {count: {min: 2}}}
    needs: land.ceiling
    limit: 300
  - wait: 8
  - expect: {shot: {includes: [[250, 684.8125]]}}
