title: Spray does not set off other sprayers
rule: spray.chain
hint: >-
  Spray that lands on a sprayer cuts its fuse. That sprayer should go off on its next turn instead of waiting out its
  time.
edits:
  - file: BugSprayer.java
    find: 'expireOnNextTurn();'
    replace: ''
