title: A shot takes the wrong amount of health
rule: hit.damage
hint: >-
  A bullet takes $(damage) health, so two hits end a match.
edits:
  - file: Player.java
    find: 'BONUS_DAMAGE : DAMAGE'
    replace: 'BONUS_DAMAGE : 30'
