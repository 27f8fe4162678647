title: Empty guns fire again in overtime
rule: overtime.start
options: {bullets: 1}
board: |
  ###
  #11
  #11
  #22
  #22
steps:
  - press: space+enter
  - until: {anyOf: [{overtime: 1}, {time: -1}]}
    limit: 200
    needs: end.ammo
  - repeat: 2
    steps:
      - wait: $(2 * reload)
      - press: space+enter
        expect:
          anyOf: [{bullet: {count: 2, where: {x: {max: 200}}}}, {sounds: [fire, fire]}]
    always: {ammo-1: -1, ammo-2: -1}
