title: Spray stays when it kills a Zumi, and when a goodie lands in it
rule: spray.lifetime
needs: [goodie.drop]
options: {probOfGoodieOverall: 100}
diceFor:
  - {sprite: simple-zumi, at: [4, 3], dice: {direction: [up], goodie-drop: [15], goodie-kind: [15]}}
  - {sprite: simple-zumi, at: [4, 1], dice: {direction: [down], goodie-drop: [45], goodie-kind: [45]}}
maze: |
  #########
  #   s   #
  #   @   #
  #   s   #
  #########
steps:
  - press: space left left left right right right right right right up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(sprayLifetime - 2)
    expect: {spray: {includes: [[4, 3], [4, 1]]}}
  - wait: 2
    expect: {anyOf: [{extra-life: {count: {min: 1}}}, {walk-through: {count: {min: 1}}}]}
