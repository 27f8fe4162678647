title: A shield comes too late for the same tick's bullet
rule: world.order.drops
needs: [drop.shield, hit.untargetable]
dice: {drop: [$(firstSpeedRoll - 2)]}
board: |
  #######
  #2211cc
  #2211
steps:
  - until: {anyOf: [{shield-drop: {count: 2}}, {crate: {count: 0}}]}
    with: space
    limit: 400
    needs: crate.drop
  # Player 1 stops one step short of the second drop. Player 2 comes close, so that a shot hits at once.
  - until: {player-1: [{x: {min: $(325.1 - (playerSize + dropSize) / 2 - floor(speed * straightFactor + 0.5))}}]}
    with: d
    limit: 200
    needs: player.move
  - until: {player-2: [{x: {min: $(325 - (playerSize + dropSize) / 2 - 30)}}]}
    with: right
    limit: 400
    needs: player.move
  - expect: {shield-1: 1}
  # The bullet takes the first shield, and the second is left.
  - press: d+enter
    expect: {shield-1: 1, player-1: [{variant: untargetable}]}
