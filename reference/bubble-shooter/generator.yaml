# The games that `explore` plays. docs/assignments.md describes the language.
legend:
  X: RRB
  Y: RB..
phrases:
  aim: ["point:0..500,0..700", "point:0..500,0..700 wait:1..3", ""]
  meanwhile: ["wait:5..20", "wait:5..20 click:0..500,0..700", "wait:5..20 point:0..500,0..700"]
  shot: ["aim click:0..500,0..600 meanwhile wait:30..70", "click:200..300,300 wait:45"]
  shots: ["shot shot shot shot"]
settings:
  cluster: {minCluster: [3, 4]}
  one-colour: {ammo: [red, blue]}
rules:
  otherwise: shot.fire
  ended: end.order
  bubble: land.cell
  shot: shot.fire
  cannon: cannon.aim
  guide: guide.path
  score: score.pop
  music: sound.music
games:
  usual:
    settings: [cluster]
    plan: shots shots
  two-colours:
    mazes: |
      XXXXXXXXXXXXXXXX
      XXXXXXXXXXXXXXXX
      XXXXXXXXXXXXXXXX
    settings: [cluster, one-colour]
    plan: shots shots
    rules: {bubble: match.pop}
  sparse:
    mazes: "YYYYYYYYYYYYYYYY"
    settings: [cluster, one-colour]
    plan: shots shots
  nearly-clear:
    mazes: ".......RRR......"
    settings: [one-colour]
    plan: click:240..260,300 wait:50 shot
    rules: {ended: end.clear}
  stacking:
    plan: click:250,300 wait:32 click:250,300 wait:32 shots shots shots shots
    rules: {ended: end.loss}
