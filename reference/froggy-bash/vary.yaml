# What "playmark new --vary" may change. The room, the sizes and the speaker belong to the art, and the provided screens
# state timeLimit and spawnPeriod. gravity and playerX decide the tick on which the handout's idle player dies.
ranges:
  # Whole steps from playerX never end exactly on a wall's limit, nor on a line that a scenario walks to.
  step: [1.45, 1.65, 1.85]
  # With a shorter one, the frog of stream/expire-harmless may kill as it is hit.
  grace: {min: 64, max: 90, step: 2}
  # The usual frogs still split twice.
  splitRadius: [4.5, 5.5]
  shrinkage: [1.6, 1.8]
  # With any of these, the stream of win/children-count hits both children before one reaches the player.
  childOffset: [20, 28, 30]
  childKick: [0.2, 0.3, 0.35]
  streamWidth: [3, 4]
  # The top's last two places stay on the same sides of topLimit's slips, and the last is still in the room.
  growth: [2.875, 3.375]
  spawnChance: {min: 40, max: 80, step: 5}
  # With any of these, the first extra frog of spicy/second-frog misses the player.
  spawnY: [35]
  spawnSpeed: [1.75, 2]
  spawnFall: [1.25, 1.5, 2]
  spawnRadius: [4, 6, 7]
  sizeDivisor: [16, 25]

disguises:
  - {swap: {a: left, d: right}}
  - {swap: {d: right}}
  - {swap: {l: up}}
  # These move the frog at x = 280 that only keeps the match going.
  - {symbols: {'8': '7'}}
  - {symbols: {'8': '6'}}
  - {pause: 6}
