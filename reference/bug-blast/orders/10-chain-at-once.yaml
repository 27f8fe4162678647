title: Spray sets off a sprayer at once
edits:
  - file: BugSprayer.java
    find: 'expireOnNextTurn();'
    replace: 'expire();'
