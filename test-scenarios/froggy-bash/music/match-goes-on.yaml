title: The match goes on while the music is paused
rule: music.switch
needs: [frog.flight]
board: |
  x=20 y=0 vx=1 vy=0 r=10
steps:
  # M is pressed only if the music is not playing already.
  - until: {music: theme}
    with: m
    limit: 1
    needs: music.start
  - press: m
    expect: {music: false}
  - wait: 10
    expect: {frog: [{x: {min: 25}}]}
