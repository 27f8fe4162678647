title: The more-sprayers timer stands still while walk-through is on
rule: goodie.more-sprayers
hint: >-
  The two timers are separate. Each player turn takes 1 off both of them when both powers are on.
edits:
  - file: Hero.java
    find: 'timers.replaceAll((power, left) -> Math.max(0, left - 1));'
    replace: "if (has(Power.GHOST)) {\n            timers.merge(Power.GHOST, -1, Integer::sum);\n        } else if (has(Power.ARSENAL)) {\n            timers.merge(Power.ARSENAL, -1, Integer::sum);\n        }"
