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

editsWithTwists:
  - file: assignment.yaml
    find: 'The weights share out the behaviour points; these add up to 80, so each is a point.'
    replace: 'The weights share out the behaviour points, in proportion.'
  - file: HANDOUT.md
    find: 'The order rules are worth 5 of these points together.'
    replace: 'The order rules together are worth less than 5 of these points.'
  - file: Player.java
    find: 'if (moreSprayersTicks > 0) {'
    replace: 'if (hasMoreSprayers()) {'
  - file: Player.java
    find: 'private void wearOffPowers() {'
    replace: |-
      public boolean hasMoreSprayers() {
              return moreSprayersTicks > 0;
          }

          private void wearOffPowers() {

disguises:
  - {scenery: '#', clear: 4}
  - {mirror: x, swap: {left: right}}
  - {mirror: y, swap: {up: down}}
  - {mirror: diagonal, swap: {left: down, right: up}}
  - {pause: 6}
