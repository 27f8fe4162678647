# The games that `explore` plays. docs/assignments.md describes the language.
legend:
  X: "c  "
  Y: "m#c     "
  # Never a wall, so that a row of these leaves a route between the players.
  Z: "mc      "
phrases:
  one: ["hold:w", "hold:s", "hold:a", "hold:d", "hold:d", "release:w release:s", "release:a release:d", q]
  two: ["hold:up", "hold:down", "hold:left", "hold:left", "hold:right", "release:up release:down", "release:left release:right", backslash]
  fire: [space, enter, "space enter", "hold:space wait:1..30 release:space", ""]
  turn: ["one two wait:1..15 fire wait:1..25", "release:all fire wait:20..30"]
  turns: ["turn turn turn turn turn"]
  volley: ["space wait:22..26 enter wait:1..60"]
settings:
  short: {timer: [1, 2, 3], overtime: [true, false], bullets: [30, inf]}
  few-bullets: {timer: [inf, 180], overtime: [true, false], bullets: [1, 2]}
  drops: {drop: [0, 39, 40, 54, 55, 69, 70, 84, 85, 89, 90], bullets: [30, 90, inf]}
rules:
  otherwise: world.order
  ended: end.death
  player-1: player.move
  player-2: player.move
  bullet: bullet.flight
  crate: crate.damage
  mouse: mouse.walk
  time: timer.count
  overtime: overtime.start
  health-1: hit.damage
  health-2: hit.damage
  ammo-1: shot.ammo
  ammo-2: shot.ammo
games:
  brawl:
    mazes: |
      ##########
      #11 YY 22#
      #11 Y  22#
      #  Z  Z  #
      ##########
    plan: turns turns turns
  duel:
    mazes: &corridor |
      ##########
      #11  X 22#
      #11    22#
      ##########
    plan: left volley volley volley volley volley
  crates:
    mazes: |
      ###########
      #11 ccc 22#
      #11 X   22#
      ###########
    settings: [drops]
    plan: hold:w wait:6 release:w d space wait:25 space wait:25 hold:d wait:40 volley volley left volley turns
    rules: {otherwise: crate.drop}
  scavengers:
    mazes: |
      ###########
      #11 ccc 22#
      #11 cZc 22#
      # m  Z  m #
      ###########
    plan: left volley volley volley volley hold:d hold:left wait:40 turns
    rules: {otherwise: drop.pickup}
  short:
    mazes: *corridor
    settings: [short]
    plan: left turns wait:120 volley
    rules: {ended: end.time}
  few-bullets:
    mazes: *corridor
    settings: [few-bullets]
    plan: volley turn volley volley turns
    rules: {ended: end.ammo}
