title: An extra frog does not come on the tick on which the last frog is hit
edits:
  - file: StudentWorld.java
    find: 'Options.of(this).spicy()'
    replace: 'Options.of(this).spicy() && frogs.stream().anyMatch(Actor::isAlive)'
