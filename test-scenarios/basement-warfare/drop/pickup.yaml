title: A drop waits until a player overlaps it
rule: drop.pickup
dice: {drop: [0]}
board: |
  ####
  #11c
  #11
steps:
  - until: {anyOf: [{ammo-drop: {count: 1}}, {crate: {count: 0}}]}
    with: space
    limit: 200
    needs: crate.drop
  - wait: 700
    always: {ammo-drop: {count: 1}}
  - until: {player-1: [{x: {min: $(175.1 - (playerSize + dropSize) / 2)}}]}
    with: d
    limit: 150
    needs: player.move
    never: {player-1: [{x: {max: $(175 - (playerSize + dropSize) / 2)}}], ammo-drop: []}
    expect: {ammo-drop: []}
