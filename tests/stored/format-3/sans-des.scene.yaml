paravent: 1
game: sans-des
characters:
  guard:
    name: Garde
    characteristics:
      strength: 9
      endurance: 7
      constitution: 8
      agility: 6
      speed: 6
    belongings:
      sword:
        name: Épée
        weapon: oneHanded
      mail:
        armour: mail
  bandit:
    template: bandit
    name: Bandit
sides:
  party:
    - guard
  foes:
    - bandit
commands:
  - forecast
  - declare:
      who: guard
      target: bandit
      weapon: sword
  - declare:
      who: bandit
      target: guard
  - playTurn
  - playTurn
  - playOut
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
