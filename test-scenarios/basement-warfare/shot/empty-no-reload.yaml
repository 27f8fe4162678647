title: A press with no bullets starts no reload
rule: shot.ammo
needs: [overtime.start]
hidden: true
options: {bullets: 1, timer: 3}
board: |
  ###
  #11
  #11
  #                          #
steps:
  - press: space
    expect: {ammo-1: 0}
  # Overtime refills the gun.
  - until: {anyOf: [{overtime: 1}, {time: -1}]}
    with: space
    limit: 400
    needs: end.time
  - press: space
    expect: {anyOf: [{bullet: {includes: [{x: {max: 200}}]}}, {sounds: {includes: [fire]}}]}
