title: Left wins whenever both ways are held
rule: player.keys
hint: >-
  isHeld cannot tell which key came last. Keep the order from getPresses.
edits:
  - file: Steering.java
    find: 'return Optional.ofNullable(held.peek()).map(HEADINGS::get);'
    replace: 'return held.stream().map(HEADINGS::get).sorted().findFirst();'
