# What "playmark new --vary" may change. The sizes and startHealth belong to the art, and mostBullets to the options. Many
# boards are laid out for the speeds of players, mice and bullets. survivors.yaml names values of straightFactor,
# crateHealth, firstShieldRoll and firstSpeedRoll.
ranges:
  # None divides 180, or shot/empty-no-reload would press just as a wrongly started reload ends.
  reload: [19, 21, 22, 26, 27, 28, 32]
  # It still takes two hits to break a crate or a player, and one with the bonus to break a crate.
  damage: {min: 52, max: 70, step: 2}
  bonusDamage: {min: 85, max: 115, step: 5}
  untargetable: {min: 90, max: 150, step: 10}
  firstHealthRoll: {min: 30, max: 48}
  firstDamageRoll: {min: 78, max: 86}
  firstEmptyRoll: {min: 89, max: 96}
  ammoGain: {min: 10, max: 30}
  # drop/damage-to-player needs startHealth + healthGain to be more than bonusDamage.
  healthGain: {min: 20, max: 45, step: 5}
  bonusSpeed: [5, 6]
  speedTicks: {min: 420, max: 900, step: 60}
  damageTicks: {min: 420, max: 900, step: 60}
  # None divides startHealth, so the last bite finds less health than it could take.
  bite: [12, 14, 16, 18, 22]

disguises:
  # Each hidden board ends with a whole row of floor, to give this some room.
  - {scenery: '#', clear: 100}
  - {swap: {clockwise: anticlockwise}}
  - {swap: {space: enter, player-1-won: player-2-won}, symbols: {'1': '2'}}
  - {pause: 6}
