# Maelis is caught on the quay by two guards. Four rounds, with every die written down.
# Play it with: paravent play examples/lyonesse/fight.yaml
paravent: 1
game: lyonesse

characters:
  maelis:
    name: Maelis
    trade: { kind: sailor }
    # What is left out is at d4-1, or has no die if it is a personal aptitude.
    aptitudes: { strength: d6, resistance: d8, movement: d6, combat: d4, sword: d10, shield: d6, feint: d4 }
    resources: { body: 3, wits: 2, heart: 1 }
    equipment: { main: sword, off: shield, armour: leather }
  brann: { template: guard, name: Brann }
  corentin: { template: guard, name: Corentin }

sides:
  sailors: [maelis]
  watch: [brann, corentin]

commands:
  # Round 1. Everyone is paired off. Her d10 splits into d6 and d4, and her shield is on the first guard.
  - playRound:
    dice: [5, 3, 1, 2] # Maelis and Brann, then Maelis and Corentin

  # Round 2. She has the advantage over Brann, and puts 2 points on that exchange. Corentin has it over her.
  - declare: { who: maelis, split: { brann: d6, corentin: d4 }, points: { brann: 2 } }
  - playRound:
    choices: [spend:1] # her wound test
    dice: [4, 2, 3, 5, 2, 1, 8, 12, 6, 3, 4] # the exchanges; his Resistance, leather, her sword, Destiny; her test

  # Round 3. Brann is out of action, so her d10 is whole again.
  - playRound:
    dice: [10, 4]

  # Round 4. The fight ends, and each guard rolls for healing.
  - playRound:
    dice: [7, 5, 1, 2, 6, 4, 3, 2] # the exchange; his Resistance, leather, her sword, Destiny; healing, twice

  - calm
