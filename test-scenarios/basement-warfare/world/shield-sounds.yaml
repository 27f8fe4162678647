title: A shield is heard in place of a wound
rule: world.sounds
dice: {drop: [$(firstSpeedRoll - 2)]}
board: |
  #######
  #22c11c
  #22 11
steps:
  - press: d
  - until: {anyOf: [{shield-drop: {count: 1}}, {crate: {count: 1}}]}
    with: space
    limit: 200
    needs: crate.drop
  - until: {shield-1: 1}
    with: d
    limit: 150
    needs: drop.shield
  - until: {anyOf: [{shield-1: 0}, {player-1: [{variant: untargetable}]}]}
    with: enter
    limit: 300
    needs: drop.shield
    expect: {sounds: {includes: [shield-block]}}
  - wait: 5
    expect: {heard: {shield-block: 1, hurt: 0}}
