title: A shield comes in time for the same tick's mouse
rule: world.order.mice
needs: [drop.shield, hit.untargetable]
dice: {drop: [$(firstSpeedRoll - 2)], heading: [left], whim: [100], turn: [back]}
board: |
  ##############
  #
  #11c         m
  #11
steps:
  - until: {anyOf: [{shield-drop: {count: 1}}, {crate: {count: 0}}]}
    with: space
    limit: 200
    needs: crate.drop
  # One more step takes the player both onto the drop and into the mouse.
  - until: {player-1: [{x: {min: $(175.1 - (playerSize + dropSize) / 2 - floor(speed * straightFactor + 0.5))}}]}
    with: d
    limit: 200
    needs: player.move
  - until: {mouse: [{x: {max: $(200 - dropSize / 2 + mouseSpeed)}}]}
    limit: 800
    needs: mouse.walk
  - mark: the step
  - press: d
    expect: {health-1: {change: 0}, shield-1: 0, player-1: [{variant: untargetable}]}
