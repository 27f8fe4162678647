title: A wound is heard, and a hit on an untargetable player is not
rule: world.sounds
needs: [hit.untargetable]
board: |
  #####
  #1122
  #1122
steps:
  - press: space
  - mark: the first shot
  - until: {anyOf: [{health-2: {change: {max: -1}}}, {player-2: [{variant: untargetable}]}]}
    limit: 30
    needs: hit.damage
    expect: {sounds: [hurt]}
  - mark: the wound
  - until: {ammo-1: {change: {max: -1}}}
    with: space
    limit: 100
    needs: shot.ammo
  - wait: 15
    always: {sounds: []}
