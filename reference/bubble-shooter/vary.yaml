# What "playmark new --vary" may change. The points stay: the provided help screen states them, and the boards of
# end/points-exactly and end/points-short are made for one winningScore / popPoints.
ranges:
  randomRows: {min: 6, max: 10}
  # shot/bounce-many aims 71.6 degrees from straight up.
  maxTilt: {min: 73, max: 84}
  # No multiple may lie between 605.6 and 611.5, or a tick of land/contact-graze would end within the graze.
  speed: [12, 14, 17, 18, 20, 22]

disguises:
  - {swap: {red: orange, blue: purple}, symbols: {R: O, B: P}}
  - {swap: {red: pink, blue: orange}, symbols: {R: K, B: O}}
  - {swap: {red: purple, blue: pink}, symbols: {R: P, B: K}}
  - {swap: {red: blue, pink: orange}, symbols: {R: B, K: O}}
  - {pause: 6}
