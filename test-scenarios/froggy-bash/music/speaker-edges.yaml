title: The speaker's edges count, and what is just outside them does not
rule: music.switch
hidden: true
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - click: [280, 8]
    expect: {music: false}
  - click: [296, 24]
    expect: {music: theme}
  - click: [279, 16]
    expect: {music: theme}
  - click: [297, 16]
    expect: {music: theme}
  - click: [288, 7]
    expect: {music: theme}
  - click: [288, 25]
    expect: {music: theme}
  - hold: m
  - click: [288, 16]
    expect: {music: false}
