title: When all the sprayers have gone off, the limit is $(sprayerLimit) again
rule: sprayer.limit
hidden: true
# This option applies only while the more-sprayers power is on.
options: {maxBoostedSprayers: 1}
maze: |
  #@
  ###
steps:
  - repeat: $(sprayerLimit)
    steps:
      - press: space right up
  - press: up up up right right right
  - until: {anyOf: [{spray: {count: {min: 1}}}, {heard: {spray: {min: 1}}}]}
    needs: sprayer.fuse
    limit: $(4 * fuse)
  - wait: $(3 * sprayerLimit + 3 * sprayLifetime)
  - repeat: $(sprayerLimit + 1)
    steps:
      - press: space right up
    expect:
      anyOf:
        - sprayer: {count: $(sprayerLimit), where: {x: {min: 5}}}
        - sprayer: {count: $(sprayerLimit), where: {y: {min: 5}}}
