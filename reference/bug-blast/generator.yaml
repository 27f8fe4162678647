# The games that `playmark explore` plays. docs/assignments.md describes this file.
player: player
moves: {left: [-1, 0], right: [1, 0], up: [0, 1], down: [0, -1]}
obstacles: [permanent-brick, destroyable-brick, simple-zumi, complex-zumi]

legend:
  "?": "      **#"
  "%": "  *#"
  "z": "sc"
  "~": "       *sc"

phrases:
  step: [left, right, up, down]
  any: [step, step, step step, space, "wait:3"]
  stroll: [any any any any any any]
  shelter: ["hide:sprayer until:50"]
  blast: ["mark space shelter"]
  kill: ["near:simple-zumi+complex-zumi blast"]
  collect: ["go:extra-life+walk-through+more-sprayers wait:2"]
  leave: ["go:exit wait:3"]
  die: ["go:simple-zumi+complex-zumi wait:3"]
  litter: [space right space right space right space right space, space space right space left space]
  second: [right space, right right space, up space, space, step space step space]
  afterwards: [stroll, "go:destroyable-brick space wait:2", litter]
  pause: ["wait:1", "wait:10", "wait:12"]
  late: ["until:39", "until:40", "until:40", "until:41"]
  next: ["wait:2 right wait:2"]

settings:
  bonus: {levelBonus: [0, 0, 5, 1000]}
  moving:
    ticksPerSimpleZumiMove: [0, 1, 2, 3, 5, 8]
    ticksPerComplexZumiMove: [0, 1, 4, 6, 9]
    complexZumiSearchDistance: [0, 1, 2, 3, 9]
  chasing: {ticksPerComplexZumiMove: [5, 6, 8], complexZumiSearchDistance: [2, 3, 4, 9]}
  slow: {ticksPerSimpleZumiMove: [128, 130], ticksPerComplexZumiMove: [129, 140]}
  into-spray: {ticksPerSimpleZumiMove: [41, 42], ticksPerComplexZumiMove: [41, 42], direction: down}
  drop:
    - {probOfGoodieOverall: 50, goodie-drop: [49, 49, 50]}
    - {probOfGoodieOverall: 0, goodie-drop: 0}
    - {probOfGoodieOverall: 100, goodie-drop: [0, 99]}
  kind:
    - {goodie-kind: [0, 29, 30, 59, 60, 99], goodieLifetimeInTicks: [0, 15, 40, 40]}
  walk-through:
    {probOfGoodieOverall: 100, goodie-kind: [30, 59], goodieLifetimeInTicks: 200, walkThruLifetimeTicks: [8, 22, 22]}
  more-sprayers:
    probOfGoodieOverall: 100
    goodie-kind: [60, 99]
    maxBoostedSprayers: [1, 3, 3, 4]
    boostedSprayerLifetimeTicks: [6, 200, 200, 200]
  fleeting: {probOfGoodieOverall: 100, goodieLifetimeInTicks: [0, 0, 1, 2]}
  crowding: {ticksPerSimpleZumiMove: [1, 2], ticksPerComplexZumiMove: [1, 2], complexZumiSearchDistance: 0, direction: left}

# The guess at a broken rule, by what differed first. A game's own guesses go over these.
rules:
  otherwise: world.dead
  ended: level.missing
  lives: player.death
  level: exit.finish
  score: zumi.score
  text: status.line
  player: player.blocked
  simple-zumi: zumi.walk
  complex-zumi: complex.chase
  sprayer: sprayer.drop
  spray: sprayer.reach
  destroyable-brick: spray.bricks
  permanent-brick: level.layout
  exit: exit.reveal
  extra-life: goodie.drop
  walk-through: goodie.walk-through
  more-sprayers: goodie.more-sprayers
  heard.enemy-die: zumi.score
  heard.player-die: player.death
  heard.spray: sprayer.fuse
  heard.got-goodie: goodie.pickup
  heard.reveal-exit: exit.reveal
  heard.finished-level: exit.finish

games:
  roam:
    mazes: |
      #######
      #~?~?z#
      #??%?~#
      #@ ?~e#
      #######
    settings: [bonus, moving]
    plan: wait:12 stroll stroll wait:10
    rules: {lives: zumi.touch}
  bricks-and-chains:
    mazes: |
      #########
      #??%????#
      #?%  ?%?#
      #%%@  %%#
      #??%???e#
      #########
    settings: [bonus]
    plan: mark space wait:8 second shelter wait:10 stroll
  goodies:
    mazes: |
      #######
      #  ?%e#
      #@ z ~#
      #######
    settings: [bonus, drop, kind]
    plan: kill collect afterwards leave
    rules: {score: goodie.pickup, walk-through: goodie.drop, more-sprayers: goodie.drop}
  walk-through:
    mazes: |
      #######
      #  %%e#
      #@zz**#
      #######
    settings: [walk-through]
    plan: blast collect pause collect pause go:destroyable-brick space wait:2 step wait:20
    rules: {player: goodie.walk-through, lives: goodie.walk-through}
  more-sprayers:
    mazes: |
      #########
      #  ?%%%e#
      #@z     #
      #########
    settings: [more-sprayers]
    plan: blast collect litter
    rules: {sprayer: goodie.more-sprayers}
  powers-and-death:
    mazes: |
      #########
      #  ?  ze#
      #@z     #
      #########
    settings: [more-sprayers]
    plan: blast collect die up space right space down left space wait:3
    rules: {sprayer: level.restart}
  restart:
    mazes: |
      ######
      #  ?e#
      #@ z?#
      ######
    settings: [bonus]
    plan: space right space die kill leave
    rules: {sprayer: level.restart, exit: level.restart, player: level.restart, lives: zumi.touch}
  chase:
    mazes:
      - |
        #########
        #@     c#
        #########
      - |
        #######
        #%%%#c#
        #@  %%#
        #######
      - |
        #######
        # ?? c#
        # #%# #
        #@   ?#
        #######
    settings: [chasing]
    plan: right space left wait:34
    rules: {otherwise: complex.wander}
  late-spray:
    mazes: |
      ######
      #  ?z#
      #@ ?e#
      ######
    plan: mark space hide:sprayer late go:spray wait:5
    rules: {lives: spray.lifetime}
  crossfire:
    mazes: |
      ######
      #%%z #
      #@   #
      ######
    settings: [into-spray]
    plan: mark space right space right right up until:52
  patience:
    mazes: |
      #######
      #@# z #
      #e#? ?#
      #######
    settings: [slow, bonus]
    plan: wait:145
    rules: {simple-zumi: zumi.timer, complex-zumi: zumi.timer}
  crowd:
    mazes: |
      ###########
      #  ########
      #@ ########
      # #########
      #zzzzzzzz #
      ###########
    settings: [crowding]
    plan: blast wait:20
    rules: {simple-zumi: spray.zumi, complex-zumi: spray.zumi, score: spray.zumi}
  fleeting-goodies:
    mazes: |
      ######
      #  ?e#
      #@z z#
      ######
    settings: [fleeting]
    plan: blast wait:5
    rules: {extra-life: goodie.lifetime, walk-through: goodie.lifetime, more-sprayers: goodie.lifetime}
  exits:
    mazes: |
      ######
      #e??e#
      #@ %e#
      ######
    settings: [bonus]
    plan: wait:5 leave
  eleven-levels:
    mazes: |
      #####
      #@e%#
      #####
    mazeCount: 11
    settings: [bonus]
    plan: next next next next next next next next next next next
    rules: {ended: level.files, score: level.bonus, player: level.restart}
  bad-level:
    mazes: |
      #####
      #@?e#
      #####
    mazeCount: [0, 1, 1]
    after: ["not a level", "levelBonus=1", ""]
    plan: wait:2 leave
    rules: {ended: level.bad, otherwise: level.bad, score: level.bonus}
