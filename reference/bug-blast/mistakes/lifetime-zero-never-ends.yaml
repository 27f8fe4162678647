title: A goodie with a lifetime of 0 stays for ever
rule: goodie.lifetime
hint: >-
  A countdown that starts at 0 goes straight past it. End the life when the count is 0 or less, not only when it is
  exactly 0.
edits:
  - file: TimedLifetimeActor.java
    find: 'turnsLeft <= 0'
    replace: 'turnsLeft == 0'
