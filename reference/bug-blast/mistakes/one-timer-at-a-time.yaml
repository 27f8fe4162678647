title: The more-sprayers timer stands still while walk-through is on
rule: goodie.more-sprayers
hint: >-
  The two timers are separate. Each player turn takes 1 off both of them when both powers are on.
edits:
  - file: Player.java
    find: 'moreSprayersTicks = Math.max(0, moreSprayersTicks - 1);'
    replace: |-
      if (walkThroughTicks == 0) {
                  moreSprayersTicks = Math.max(0, moreSprayersTicks - 1);
              }
