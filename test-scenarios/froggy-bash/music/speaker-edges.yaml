title: The speaker's edges count, and what is just outside them does not
rule: music.switch
hidden: true
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  # M is pressed only if the music is not playing already.
  - until: {music: theme}
    with: m
    limit: 1
    needs: music.start
  - click: [$(speakerLeft), $(speakerTop)]
    expect: {music: false}
  - click: [$(speakerRight), $(speakerBottom)]
    expect: {music: theme}
  - click: [$(speakerLeft - 1), $((speakerTop + speakerBottom) / 2)]
    expect: {music: theme}
  - click: [$(speakerRight + 1), $((speakerTop + speakerBottom) / 2)]
    expect: {music: theme}
  - click: [$((speakerLeft + speakerRight) / 2), $(speakerTop - 1)]
    expect: {music: theme}
  - click: [$((speakerLeft + speakerRight) / 2), $(speakerBottom + 1)]
    expect: {music: theme}
  - click: [$((speakerLeft + speakerRight) / 2), $((speakerTop + speakerBottom) / 2)]
    with: m
    expect: {music: false}
