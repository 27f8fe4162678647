title: A click on the speaker switches the music, and one elsewhere does not
rule: music.switch
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  # M is pressed only if the music is not playing already.
  - until: {music: theme}
    with: m
    limit: 1
    needs: music.start
  - click: &speaker [$((speakerLeft + speakerRight) / 2), $((speakerTop + speakerBottom) / 2)]
    expect: {music: false}
  # The pointer stays on the speaker.
  - wait: 3
    always: {music: false}
  - click: [150, 75]
    expect: {music: false}
  - click: *speaker
    expect: {music: theme}
