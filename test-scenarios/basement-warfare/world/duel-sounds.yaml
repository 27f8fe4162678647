title: A shot and a wound are heard, and a wasted press or hit is not
rule: world.sounds
needs: [shot.reload, hit.untargetable]
board: |
  #####
  #1122
  #1122
steps:
  - press: space
    expect: {sounds: [fire]}
  - press: space
    expect: {sounds: []}
  - wait: 1
  - within: 1
    expect: {sounds: [hurt]}
  - wait: 26
  - press: space
  - wait: 5
    always: {sounds: []}
