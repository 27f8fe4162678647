title: A guard catches the player in the tick of its step
rule: guard.catch
hidden: true
maze: |
  #####
  #g@c#
  #####
dice: {direction: [right]}
steps:
  - wait: $(2 * pace - 1)
    never: {guard: [[2, 1]]}
    sometime: {status: PLAYER_DIED}
