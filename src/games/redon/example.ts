import type { ExampleCampaign } from '../../engine/game.ts'
import type { Language } from '../../engine/words/translate.ts'
import { shortSheet, templates } from './sheet/templates.ts'

const words = {
  fr: {
    name: 'Le puits de Sel-Amer',
    raiders: ['Pillard borgne', 'Pillarde au turban'],
    captain: 'Capitaine Vosk',
    mahaut:
      'Maîtresse d’armes sans salle ni élèves. Escorte la caravane pour retrouver l’homme qui lui a volé sa botte secrète.',
    oren: 'A fait vœu de traverser chaque désert à pied. C’est son quatrième.',
    sahel: 'Connaît les puits, les vents et le prix de chaque silence.',
    lise: 'Soigne les gens et les chameaux, dans l’ordre où ils arrivent.',
    raider: 'Garde le seul puits à trois jours de marche. Se rend si le capitaine tombe.',
    vosk: 'Propose un duel pour le puits. S’il gagne, la caravane repart sans eau, par 40 °C.',
  },
  en: {
    name: 'The Well at Bittersalt',
    raiders: ['One-eyed raider', 'Turbaned raider'],
    captain: 'Captain Vosk',
    mahaut:
      'A fencing mistress with no hall and no pupils. Escorts the caravan to find the man who stole her secret thrust.',
    oren: 'Has vowed to cross every desert on foot. This is his fourth.',
    sahel: 'Knows the wells, the winds and the price of every silence.',
    lise: 'Treats people and camels, in the order they arrive.',
    raider: 'Guards the only well within three days’ march. Yields if the captain falls.',
    vosk: 'Offers a duel for the well. If he wins, the caravan leaves without water, at 40 °C.',
  },
}

const ranger = shortSheet([12, 10, 9, 16, 13, 10, 14, 15], [56, 14, 11], [], {
  name: 'Sahel',
  role: 'player',
  profession: 'ranger',
  level: 8,
  experience: 3550,
  ambidexterity: 'yes',
  skills: { tracking: 4, hunting: 3, listening: 2, animalLore: 1 },
  belongings: { bow: 'longBow', sabre: 'sabre', dagger: 'dagger', jerkin: 'leather' },
  purse: 25,
})

const healer = shortSheet([9, 15, 13, 12, 8, 14, 11, 11], [38, 10, 12], [], {
  name: 'Lise Aubépine',
  role: 'player',
  race: 'hobbit',
  profession: 'medic',
  level: 5,
  experience: 1500,
  heightCm: 118,
  weightKg: 34,
  astralEnergy: 60,
  purse: 60,
  skills: { firstAid: 4, treatFever: 2, tasteAndSmell: 1 },
  spells: ['balsamon', 'daze', 'flameDart'],
  belongings: { staff: 'staff', robe: 'clothing' },
})

export function example(language: Language): ExampleCampaign {
  const said = words[language]
  return {
    name: said.name,
    characters: [
      { sheet: { ...templates.fencer, name: 'Mahaut de Vaucerre' }, notes: said.mahaut },
      { sheet: { ...templates.monk, name: 'Oren' }, notes: said.oren },
      { sheet: ranger, notes: said.sahel },
      { sheet: healer, notes: said.lise },
      { sheet: { ...templates.bravo, name: said.captain, hidden: true }, notes: said.vosk },
      ...said.raiders.map((name) => ({ sheet: { ...templates.brigand, name }, notes: said.raider })),
    ],
  }
}
