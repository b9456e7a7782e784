import { overlay } from '../../engine/data.ts'
import type { ExampleCampaign } from '../../engine/game.ts'
import type { Language } from '../../engine/words/translate.ts'
import { creatureSheet, creatures } from './content/creatures.ts'
import { templates } from './sheet/templates.ts'

const words = {
  fr: {
    name: 'La cloche de Porz-Gwenn',
    wreckers: ['Naufrageur borgne', 'Naufrageur boiteux', 'Naufrageuse rousse', 'Naufrageuse tatouée'],
    chief: 'La Mère Varech',
    knight: 'Sire Malgorn',
    ogre: 'Ogre de la grève',
    squire: 'Écuyer',
    maelis: 'Second d’une barque troicinoise. Son navire s’est brisé la nuit où la cloche du port n’a pas sonné.',
    tangui: 'Écuyer sans maître. A juré de rapporter la cloche, sans demander ce qu’elle pèse.',
    oda: 'Recoud les pêcheurs depuis trente ans. Aura cinquante ans l’an prochain, et n’aime pas qu’on le dise.',
    wenn: 'Renvoyée par son maître pour avoir ouvert la mauvaise porte. Sait encore comment.',
    wrecker: 'Garde la grotte où dort la cloche. À marée haute, on n’en sort qu’à la nage.',
    leader: 'Mène la bande, et allume elle-même les faux feux. Son d8 se divise : elle peut tenir tête à deux.',
    lord: 'Paie les naufrageurs. Cherche à désarmer plutôt qu’à tuer : un prisonnier se revend.',
    beast: 'A porté la cloche jusqu’à la grotte, et la croit à lui.',
  },
  en: {
    name: 'The Bell of Porz-Gwenn',
    wreckers: ['One-eyed wrecker', 'Limping wrecker', 'Red-haired wrecker', 'Tattooed wrecker'],
    chief: 'Mother Kelp',
    knight: 'Sir Malgorn',
    ogre: 'Ogre of the strand',
    squire: 'Squire',
    maelis: 'Mate of a Troice boat. Her ship broke up on the night the harbour bell failed to ring.',
    tangui: 'A squire with no master. Swore to bring the bell back, without asking what it weighs.',
    oda: 'Has stitched up fishermen for thirty years. Turns fifty next year, and would rather not hear of it.',
    wenn: 'Dismissed by her master for opening the wrong door. Still knows how.',
    wrecker: 'Guards the cave where the bell lies. At high tide, the only way out is to swim.',
    leader: 'Leads the gang, and lights the false beacons herself. Her d8 splits, so she can face two.',
    lord: 'Pays the wreckers. Would rather disarm than kill: a prisoner can be sold back.',
    beast: 'Carried the bell to the cave, and believes that it is his.',
  },
}

const squire = {
  nationality: 'dahaut',
  background: 'high',
  age: 21,
  purse: 30,
  aptitudes: {
    ...{ strength: 'd8', dexterity: 'd8', resistance: 'd10', movement: 'd6', perception: 'd4' },
    ...{ combat: 'd4', sword: 'd12', shield: 'd8', eloquence: 'd4' },
    ...{ trade: 'd6', feint: 'd8', bow: 'd4', care: 'd4-1' },
  },
  resources: { body: 4, wits: 3, heart: 1 },
  equipment: { main: 'sword', off: 'shield', armour: 'iron' },
}

const physician = {
  nationality: 'ys',
  trade: { kind: 'physician' },
  age: 49,
  purse: 20,
  aptitudes: {
    ...{ strength: 'd4', dexterity: 'd10', resistance: 'd8', movement: 'd4', perception: 'd8' },
    ...{ combat: 'd4', dagger: 'd8', stealth: 'd4', eloquence: 'd8' },
    ...{ trade: 'd12', thrownDagger: 'd8', care: 'd4' },
  },
  resources: { body: 2, wits: 4, heart: 1 },
  equipment: { main: 'dagger', armour: 'leather', missiles: ['dagger'] },
}

const chief = { aptitudes: { axeHammerMace: 'd8', resistance: 'd8' }, equipment: { armour: 'leather' }, purse: 25 }

/** The wreckers are five to four, so that someone must split a die. Spending no points, the party wins about three in four. */
export function example(language: Language): ExampleCampaign {
  const say = words[language]
  const from = (base: object, own: object, notes: string): ExampleCampaign['characters'][number] => ({
    sheet: overlay(base, own) as object,
    notes,
  })
  const { ogre } = creatures.entries
  return {
    name: say.name,
    characters: [
      from(templates.sailor, { name: 'Maelis', age: 27 }, say.maelis),
      from(squire, { name: 'Tangui', trade: { name: say.squire } }, say.tangui),
      from(physician, { name: 'Oda' }, say.oda),
      from(templates.apprentice, { name: 'Wenn' }, say.wenn),
      from(templates.brigand, { ...chief, name: say.chief }, say.leader),
      ...say.wreckers.map((name) => from(templates.brigand, { name }, say.wrecker)),
      from(templates.knight, { name: say.knight, age: 41, resources: { body: 3, wits: 2 }, hidden: true }, say.lord),
      from(ogre ? creatureSheet(ogre) : {}, { name: say.ogre, hidden: true }, say.beast),
    ],
  }
}
