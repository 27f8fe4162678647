# What "playmark new --vary" may change.
ranges:
  fuse: {min: 28, max: 60}
  reach: [3]
  sprayLifetime: {min: 4, max: 6}
  sprayerLimit: [3]
  simplePoints: {min: 120, max: 300, step: 10}
  complexPoints: {min: 350, max: 900, step: 25}
  goodiePoints: {min: 400, max: 2000, step: 50}

twists: 3

disguises:
  - {scenery: '#', clear: 4}
  - {mirror: x, swap: {left: right}}
  - {mirror: y, swap: {up: down}}
  - {mirror: diagonal, swap: {left: down, right: up}}
  - {pause: 6}
