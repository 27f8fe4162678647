title: A sprayer that has gone off makes room for exactly one more
rule: sprayer.limit
maze: |
  # @
  ###
steps:
  # The others are dropped later, and out of the first one's reach.
  - press: space up up up right right right
  - repeat: $(sprayerLimit - 1)
    steps:
      - press: space right up
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: 1
  - press: space right up space
    expect:
      anyOf:
        - sprayer: {count: $(sprayerLimit), where: {x: {min: 4}}}
        - sprayer: {count: $(sprayerLimit), where: {y: {min: 3}}}
