title: Running out of time pauses the music
rule: music.end
hidden: true
dice: {spawn-chance: [99]}
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  # M is pressed only if the music is not playing already.
  - until: {music: theme}
    with: m
    limit: 1
    needs: music.start
  - until: {ended: lost}
    limit: $(2 * timeLimit)
    needs: time.limit
    expect: {music: false}
