paravent: 1
game: terres-indecises
characters:
  grumhilde:
    name: Grumhilde
    race: dwarf
    aptitudes:
      - toughAsNails
    characteristics:
      power: 2
      vitality: 2
      initiative: 1
      deftness: 2
    skills:
      melee: 2
      dodge: 1
    weapons:
      axe: greatAxe
    armour:
      head: mail
      torso: mail
  stowaway:
    template: pirate
    name: Barnabé
    armour:
      torso: mail
      legs: mail
sides:
  ferry:
    - grumhilde
  pirates:
    - stowaway
opening:
  dice:
    - 72
    - 31
commands:
  - attack:
      who: grumhilde
      zone: head
    choices:
      - dodge
    dice:
      - 60
      - 30
      - 7
  - pass:
      who: grumhilde
  - attack:
      who: stowaway
    choices:
      - parry
    dice:
      - 20
      - 48
  - attack:
      who: stowaway
      zone: legs
    choices:
      - dodge
    dice:
      - 70
      - 12
  - healWithDestiny:
      who: grumhilde
  - attack:
      who: grumhilde
      zone: head
    choices:
      - dodge
    dice:
      - 52
      - 9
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
