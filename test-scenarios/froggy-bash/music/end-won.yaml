title: A win pauses the music
rule: music.end
board: |
  x=$(playerX) y=$(floorY - 2.5) vx=2 vy=6.5 r=2
steps:
  # M is pressed only if the music is not playing already.
  - until: {music: theme}
    with: m
    limit: 1
    needs: music.start
  - until: {ended: won}
    with: l+up
    limit: 900
    needs: game.win
    expect: {music: false}
