title: Unlimited bullets do not run out
rule: shot.ammo
options: {bullets: inf}
board: |
  ######
  #22  #
  #22  #
steps:
  - repeat: 3
    steps:
      - press: enter
        expect: {bullet: {count: 1}, ammo-2: -1}
      - wait: 29
