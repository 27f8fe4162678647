title: A goodie with a lifetime of 0 stays for ever
rule: goodie.lifetime
hint: >-
  A countdown that starts at 0 goes straight past it. End the life when the count is 0 or less, not only when it is
  exactly 0.
edits:
  - file: Countdown.java
    find: 'return left <= 0;'
    replace: 'return left == 0;'
  - file: Countdown.java
    find: 'left = 0;'
    replace: 'left = 1;'
