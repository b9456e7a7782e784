# Orane will not pay the toll. Two rounds, with every die written down.
# Play it with: paravent play examples/reve-de-dragon/fight.yaml
paravent: 1
game: reve-de-dragon
seed: toll bridge # for whatever is not listed below, such as the day's stars

characters:
  orane:
    name: Orane
    # What is left out takes its default: 10 for a characteristic.
    characteristics: { size: 11, constitution: 12, strength: 13, agility: 13 }
    skills: { sword1: 3, shield: 2, dodge: 1 }
    weapons: { sword: dragonSword, shield: lightShield }
    armour: softLeather
  gaspard:
    template: brigand
    name: Gaspard

sides:
  travellers: [orane]
  brigands: [gaspard]

commands:
  # Round 1. Whoever declares nothing fights, with the weapon in hand.
  - beginRound:
    dice: [4, 2] # initiative: Orane, Gaspard

  - attack: { who: orane, difficulty: -2 }
    choices: [dodge] # Gaspard's defence
    dice: [44, 71, 6, 4, 15, 3, 9] # attack, dodge, damage (2d10), location, endurance lost, endurance roll

  - attack: { who: gaspard }
    choices: [parry:shield]
    dice: [40, 52] # attack, parry

  # Round 2. A particular success earns a choice of effect.
  - beginRound:
    dice: [5, 3]

  - attack: { who: orane, difficulty: -2 }
    choices: [force, dodge]
    dice: [09, 66, 7, 6, 11] # attack, dodge, damage (2d10), location
