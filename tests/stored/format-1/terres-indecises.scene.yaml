# Grumhilde wants to see a ticket. Two turns, with every die written down.
# Play it with: paravent play examples/terres-indecises/fight.yaml
paravent: 1
game: terres-indecises

characters:
  grumhilde:
    name: Grumhilde
    race: dwarf
    aptitudes: [toughAsNails]
    # What is left out is at level 0. A player character has 9 Destin.
    characteristics: { power: 2, vitality: 2, initiative: 1, deftness: 2 }
    skills: { melee: 2, dodge: 1 }
    weapons: { axe: greatAxe }
    armour: { head: mail, torso: mail }
  stowaway:
    template: pirate
    name: Barnabé
    armour: { torso: mail, legs: mail }

sides:
  ferry: [grumhilde]
  pirates: [stowaway]

opening:
  dice: [72, 31] # initiative: Grumhilde, Barnabé

commands:
  # Turn 1. Rank 4 against rank 2 is two steps, and the axe adds one. The d10 moves 2 toward the head.
  - attack: { who: grumhilde, zone: head }
    choices: [dodge] # Barnabé's defence
    dice: [60, 30, 7] # attack, dodge, location
  - pass: { who: grumhilde } # she keeps her second point, to parry

  - attack: { who: stowaway }
    choices: [parry]
    dice: [20, 48] # the better defence earns +5 on her next action
  - attack: { who: stowaway, zone: legs }
    choices: [dodge]
    dice: [70, 12] # rank 4 against rank 1 lands where he chooses

  # Turn 2. Destin heals a step, and costs no action.
  - healWithDestiny: { who: grumhilde }
  - attack: { who: grumhilde, zone: head }
    choices: [dodge]
    dice: [52, 09]
