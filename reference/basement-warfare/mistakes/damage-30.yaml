title: A shot takes the wrong amount of health
rule: hit.damage
hint: >-
  A bullet takes 50 health, so two hits end a match.
edits:
  - file: Player.java
    find: 'DAMAGE = 50'
    replace: 'DAMAGE = 30'
