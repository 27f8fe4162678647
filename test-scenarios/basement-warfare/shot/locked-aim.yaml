title: A locked player shoots the way it faces, from where its step ends
rule: shot.fire
needs: [player.lock]
hidden: true
board: |
  #######
  #
  #
  #    11
  #    11
  #                          #
steps:
  - press: q s+space
  - wait: 1
    expect: {bullet: {includes: [{at: [{min: 310}, {min: 190, max: 210}], angle: 0}], excludes: [{y: 200}]}}
