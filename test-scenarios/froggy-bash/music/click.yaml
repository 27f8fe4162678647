title: A click on the speaker switches the music, and one elsewhere does not
rule: music.switch
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - click: [288, 16]
    expect: {music: false}
  # The pointer stays on the speaker.
  - wait: 3
    always: {music: false}
  - click: [150, 75]
    expect: {music: false}
  - click: [288, 16]
    expect: {music: theme}
