# What "playmark new --vary" may change.
ranges:
  # Half of the fuse must leave time to shelter, and zumi/timer-after-death needs one that is no multiple of 7.
  fuse: [36, 37, 38, 39, 41, 43, 44, 45, 46, 47, 48, 50, 51, 52, 53, 54, 55, 57, 58, 59, 60]
  # The reach stays: the scenarios' shelters are three squares away, and their arms must pass something.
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
