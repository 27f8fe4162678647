title: A Zumi that has moulted pays as a Complex one
rule: zumi.score
needs: [zumi.moult]
options: {levelBonus: 4, complexZumiSearchDistance: 0}
dice: {direction: [down], goodie-drop: [50], goodie-kind: [50]}
maze: |
  ##
  #s@
  ###
steps:
  - until: {complex-zumi: {count: {min: 1}}}
    limit: 20
  - mark: the moult
  - press: space up up up right right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayLifetime)
    expect: {score: {change: $(complexPoints)}}
