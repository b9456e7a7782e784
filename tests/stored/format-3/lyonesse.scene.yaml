paravent: 1
game: lyonesse
characters:
  maelis:
    name: Maelis
    trade:
      kind: sailor
    aptitudes:
      strength: d6
      resistance: d8
      movement: d6
      combat: d4
      sword: d10
      shield: d6
      feint: d4
    resources:
      body: 3
      wits: 2
      heart: 1
    equipment:
      main: sword
      off: shield
      armour: leather
  brann:
    template: guard
    name: Brann
  corentin:
    template: guard
    name: Corentin
sides:
  sailors:
    - maelis
  watch:
    - brann
    - corentin
commands:
  - playRound: null
    dice:
      - 5
      - 3
      - 1
      - 2
  - declare:
      who: maelis
      split:
        brann: d6
        corentin: d4
      points:
        brann: 2
  - playRound: null
    choices:
      - spend:1
    dice:
      - 4
      - 2
      - 3
      - 5
      - 2
      - 1
      - 8
      - 12
      - 6
      - 3
      - 4
  - playRound: null
    dice:
      - 10
      - 4
  - playRound: null
    dice:
      - 7
      - 5
      - 1
      - 2
      - 6
      - 4
      - 3
      - 2
  - calm
  - addNeutral:
      id: mayor
      name: Gauvard
  - addPage:
      id: mill
      title: Moulin
      text: La roue tourne sans eau.
  - show:
      what:
        page: mill
