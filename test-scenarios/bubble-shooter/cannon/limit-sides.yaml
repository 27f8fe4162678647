title: The cannon tilts as far as $(maxTilt) degrees, and no further
rule: cannon.limit
board: |
  B...............
dice: {ammo: [red]}
steps:
  # On each side, the pointer is a little beyond the limit and then just within it.
  - point: [$(250 + 240 * sin(maxTilt + 5)), $(684.8125 - 240 * cos(maxTilt + 5))]
  - wait: 1
  - expect: {cannon: {includes: [{angle: $(270 + maxTilt)}]}}
  - point: [$(250 + 240 * sin(maxTilt - 0.5)), $(684.8125 - 240 * cos(maxTilt - 0.5))]
  - wait: 1
  - expect: {cannon: {includes: [{angle: $(270 + maxTilt - 0.5)}]}}
  - point: [$(250 - 240 * sin(maxTilt + 5)), $(684.8125 - 240 * cos(maxTilt + 5))]
  - wait: 1
  - expect: {cannon: {includes: [{angle: $(270 - maxTilt)}]}}
  - point: [$(250 - 240 * sin(maxTilt - 0.5)), $(684.8125 - 240 * cos(maxTilt - 0.5))]
  - wait: 1
  - expect: {cannon: {includes: [{angle: $(270 - maxTilt + 0.5)}]}}
