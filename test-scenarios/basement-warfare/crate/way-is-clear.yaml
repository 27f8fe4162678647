title: A destroyed crate stops no bullet and no player
rule: crate.damage
needs: [player.move]
hidden: true
dice: {drop: [99]}
board: |
  ####
  #22c
  #22
  #                          #
steps:
  - until: {crate: []}
    with: enter
    limit: 200
  - wait: $(2 * reload)
  - press: enter
  - until: {bullet: {includes: [{x: {min: 250}}]}}
    limit: 30
  - until: {player-2: [{x: {min: 250}}]}
    with: right
    limit: 300
