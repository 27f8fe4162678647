title: $(sprayerLimit) sprayers can be out at once, but no more
rule: sprayer.limit
maze: |
  # @
  ###
steps:
  # A press that drops nothing uses nothing up.
  - press: space
  - repeat: $(sprayerLimit + 2)
    steps:
      - press: space right up
    expect: {sprayer: {count: $(sprayerLimit)}}
