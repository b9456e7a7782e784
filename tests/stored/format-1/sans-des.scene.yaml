# A guard stops a bandit. Nothing is rolled, so the same file always gives the same fight.
# Play it with: paravent play examples/sans-des/fight.yaml
paravent: 1
game: sans-des

characters:
  guard:
    name: Garde
    # What is left out takes its default: 5 for a characteristic.
    characteristics: { strength: 9, endurance: 7, constitution: 8, agility: 6, speed: 6 }
    belongings:
      sword: { name: Épée, weapon: oneHanded }
      mail: { armour: mail }
  bandit:
    template: bandit
    name: Bandit

sides:
  party: [guard]
  foes: [bandit]

commands:
  # Who will win, and the turns that each needs to fell the other.
  - forecast

  # Turn 1. The guard posts first, but the bandit is faster.
  - declare: { who: guard, target: bandit, weapon: sword }
  - declare: { who: bandit, target: guard }
  - playTurn

  # Whoever declares nothing goes on attacking.
  - playTurn

  # The rest, with everyone's best attack.
  - playOut
