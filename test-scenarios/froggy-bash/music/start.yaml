title: The music plays from the start
rule: music.start
board: |
  x=280 y=125 vx=0 vy=0 r=10
steps:
  - expect: {music: theme}
  - wait: 5
    always: {music: theme}
