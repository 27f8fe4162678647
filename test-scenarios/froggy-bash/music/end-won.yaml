title: A win pauses the music
rule: music.end
needs: [game.win]
board: |
  x=105 y=30 vx=0 vy=0 r=4
steps:
  - press: l
    expect: {music: theme}
  - wait: 24
    expect: {ended: won, music: false}
