# The games that `explore` plays. docs/assignments.md describes the language.
legend:
  H: "4567"
  X: "0123456789"
  S: "456789"
phrases:
  way: ["hold:a", "hold:d", "hold:left", "hold:right", "release:a release:left", "release:d release:right", "release:all"]
  shot: [l, up, "hold:l wait:0..50 release:l", ""]
  turn: ["way wait:1..25 shot wait:1..25"]
  turns: ["turn turn turn turn"]
  switch: [m, "hold:m wait:1..5 release:m", "click:270..300,0..25", "point:270..300,0..25", "click:0..300,0..150"]
settings:
  spicy: {spicy: "true"}
rules:
  otherwise: world.order
  ended: player.touch
  frog: frog.flight
  player: player.keys
  stream: stream.grow
  time: time.count
  music: music.switch
games:
  usual:
    plan: turns turns turns
  # Tolerated orders put a walking player's stream in different places, and after that only crashes count.
  walking:
    plan: way wait:1..9 way wait:1..9 hold:a wait:3 hold:d wait:3 release:d wait:3 way wait:1..9 way wait:60
  standing:
    plan: shot wait:1..25 hold:l wait:60 release:l shot wait:30
  close-frogs:
    mazes: |
      x=1XX y=HX vx=-0.X vy=1.X r=S.X
      x=1XX y=HX vx=0.X vy=0.X r=1X
    plan: turns turns
  by-the-walls:
    mazes: |
      x=2X y=HX vx=-1.X vy=1 r=1X
      x=27X y=HX vx=1.X vy=1 r=1X
    plan: hold:a wait:40..70 release:a l wait:10..50 l wait:50 l turns
  music:
    plan: switch wait:1..5 switch switch wait:1..5 switch
  spicy:
    mazes: x=2HX y=HX vx=0 vy=1 r=S
    settings: [spicy]
    plan: wait:440 turns wait:300
    rules: {frog: spicy.frog}
  out-of-time:
    mazes: x=2HX y=HX vx=0 vy=1 r=S
    plan: wait:999 wait:505
    rules: {ended: time.limit}
