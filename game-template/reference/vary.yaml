# What 'playmark new --vary' may change.
ranges:
  coinPoints: {min: 15, max: 95, step: 5}
  pace: {min: 4, max: 9}

disguises:
  - {mirror: x, swap: {left: right}}
  - {mirror: y, swap: {up: down}}
