title: Each press of M switches the music, however long it is held
rule: music.switch
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  # M is pressed only if the music is not playing already.
  - until: {music: theme}
    with: m
    limit: 1
    needs: music.start
  - wait: 1
  - hold: m
  - wait: 4
    always: {music: false}
  - release: m
  - wait: 2
    always: {music: false}
  - press: m
    expect: {music: theme}
  - wait: 2
    always: {music: theme}
