title: A game of Froggy Bash
seed: 3
start: {level: 0, lives: 3}
options:
  spicy: true
files:
  frogs.txt: |
    x=106 y=100 vx=1 vy=0 r=4
steps:
  - hold: a
  - wait: 2
  - release: a
  - click: [288, 16]
    with: l
  - wait: 2
