# A duel for a well. Two rounds, with every die written down.
# Play it with: paravent play examples/redon/fight.yaml
paravent: 1
game: redon

characters:
  mahaut:
    name: Mahaut
    profession: fencer
    level: 7 # cadence 3/2: one attack, then two
    baseLife: 44
    attack: 14
    parry: 11
    # What is left out takes its default: 10 for a quality.
    qualities: { courage: 14, dexterity: 15, strength: 13 }
    training: { moves: [renan, scarringTouch] }
    belongings: { blade: rapier, jacket: studdedLeather }
  vosk:
    template: bravo
    name: Vosk

sides:
  caravan: [mahaut]
  raiders: [vosk]

commands:
  - beginRound:
    dice: [7, 4] # initiative: Mahaut, Vosk

  # She hits by 6, so he parries at 10 − 6.
  - attack: { who: mahaut, target: vosk, move: renan }
    choices: [parry]
    dice: [8, 9, 5] # attack, parry, impact

  - attack: { who: vosk, target: mahaut }
    choices: [parry]
    dice: [10, 6] # attack, parry

  - beginRound:
    dice: [6, 2]

  # He spends his one defence on her first attack, and has none for the second, at −2.
  - attack: { who: mahaut, target: vosk }
    dice: [11, 3] # attack, parry

  - attack: { who: mahaut, target: vosk }
    dice: [12, 4] # attack, impact
