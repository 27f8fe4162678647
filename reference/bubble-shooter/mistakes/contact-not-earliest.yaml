title: A shot stops at the first bubble in the list, not the first in its way
rule: land.contact
hint: Try every bubble, and keep the contact with the smallest distance.
edits:
  - file: ShotPath.java
    find: 'nearest = Math.min(nearest, leg.distanceToBubble(cell.centre()));'
    replace: |-
      if (leg.distanceToBubble(cell.centre()) < nearest) {
          return leg.distanceToBubble(cell.centre());
      }
