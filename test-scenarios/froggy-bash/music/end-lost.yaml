title: A loss pauses the music
rule: music.end
needs: [player.touch]
board: |
  x=105 y=100 vx=0 vy=-6.5 r=10
steps:
  - expect: {music: theme}
  - wait: 70
    expect: {ended: lost, music: false}
