# The games that 'playmark explore' plays.
player: player
moves: {left: [-1, 0], right: [1, 0], up: [0, 1], down: [0, -1]}
obstacles: [wall]

# What a maze's character may become. Repeats are likelier.
legend:
  "?": "    #ccg"

phrases:
  any: [left, right, up, down, space, "wait:1..12", "go:coin", "go:guard"]

# The guess at a broken rule, by what differed first.
rules: {otherwise: level.layout, player: player.move, score: coin.collect, guard: guard.walk, lives: guard.catch}

games:
  roam:
    mazes: |
      #######
      #????c#
      # ??? #
      #@ ???#
      #######
    mazeCount: 2
    plan: any any any any any any any any wait:10
