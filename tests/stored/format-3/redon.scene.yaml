paravent: 1
game: redon
characters:
  mahaut:
    name: Mahaut
    profession: fencer
    level: 7
    baseLife: 44
    attack: 14
    parry: 11
    qualities:
      courage: 14
      dexterity: 15
      strength: 13
    training:
      moves:
        - renan
        - scarringTouch
    belongings:
      blade: rapier
      jacket: studdedLeather
  vosk:
    template: bravo
    name: Vosk
sides:
  caravan:
    - mahaut
  raiders:
    - vosk
commands:
  - beginRound: null
    dice:
      - 7
      - 4
  - attack:
      who: mahaut
      target: vosk
      move: renan
    choices:
      - parry
    dice:
      - 8
      - 9
      - 5
  - attack:
      who: vosk
      target: mahaut
    choices:
      - parry
    dice:
      - 10
      - 6
  - beginRound: null
    dice:
      - 6
      - 2
  - attack:
      who: mahaut
      target: vosk
    dice:
      - 11
      - 3
  - attack:
      who: mahaut
      target: vosk
    dice:
      - 12
      - 4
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
