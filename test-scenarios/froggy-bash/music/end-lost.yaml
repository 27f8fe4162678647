title: A loss pauses the music
rule: music.end
board: |
  x=100 y=65 vx=0 vy=0 r=60
steps:
  # M is pressed only if the music is not playing already.
  - until: {music: theme}
    with: m
    limit: 1
    needs: music.start
  - until: {ended: lost}
    limit: $(timeLimit + 100)
    needs: player.touch
    expect: {music: false}
