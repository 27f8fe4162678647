title: No sound comes from a wall, nor from a shot that only sticks
rule: sound.effects
needs: [shot.bounce]
hidden: true
board: |
  .BBBBBBBBBBBBBB.
dice: {ammo: [red]}
steps:
  - point: [400, 484.8125]
  - wait: 1
  - click: [400, 484.8125]
  - expect: {sounds: [fire]}
  - until: {bubble: {count: {min: 15}}}
    needs: land.cell
    limit: 300
    always: {sounds: []}
  - wait: 5
    always: {sounds: []}
