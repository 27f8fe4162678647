title: The goodie roll is compared off by one
rule: goodie.drop
hint: The drop roll is compared with <= instead of <.
edits:
  - file: Roamer.java
    find: 'GOODIE_DROP, this) <'
    replace: 'GOODIE_DROP, this) <='
