title: The match is drawn at once
rule: frozen.wrong
steps:
  - {wait: 1, expect: {anyOf: [{ended: draw}, {ended: player-1-won}, {ended: player-2-won}]}}
