title: Unlimited bullets do not run out
rule: shot.ammo
options: {bullets: inf}
board: |
  ###
  #22
  #22
steps:
  - repeat: 3
    steps:
      - press: enter
        expect: {anyOf: [{bullet: {includes: [{x: {max: 200}}]}}, {sounds: {includes: [fire]}}]}
      - wait: $(2 * reload)
    always: {ammo-2: -1}
