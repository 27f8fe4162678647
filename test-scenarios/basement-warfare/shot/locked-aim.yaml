title: A locked player shoots the way it faces, not the way it walks
rule: shot.fire
needs: [player.lock]
hidden: true
board: |
  #######
  #
  #
  #    11
  #    11
steps:
  - press: q a+space
  - within: 1
    expect: {bullet: [{at: [331, 200], angle: 0}]}
