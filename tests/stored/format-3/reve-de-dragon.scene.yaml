paravent: 1
gameVersion: 2
game: reve-de-dragon
seed: toll bridge
characters:
  orane:
    name: Orane
    characteristics:
      size: 11
      constitution: 12
      strength: 13
      agility: 13
    skills:
      sword1: 3
      shield: 2
      dodge: 1
    weapons:
      sword: dragonSword
      shield: lightShield
    armour: softLeather
  gaspard:
    template: brigand
    name: Gaspard
sides:
  travellers:
    - orane
  brigands:
    - gaspard
commands:
  - beginRound: null
    dice:
      - 4
      - 2
  - attack:
      who: orane
      difficulty: -2
    choices:
      - dodge
    dice:
      - 44
      - 71
      - 6
      - 4
      - 15
      - 3
      - 9
  - attack:
      who: gaspard
    choices:
      - parry:shield
    dice:
      - 40
      - 52
  - beginRound: null
    dice:
      - 5
      - 3
  - attack:
      who: orane
      difficulty: -2
    choices:
      - force
      - dodge
    dice:
      - 9
      - 66
      - 7
      - 6
      - 11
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
