import type { ExampleCampaign } from '../../engine/game.ts'
import type { Language } from '../../engine/words/translate.ts'
import { rated } from './content/creatures.ts'
import { heroes, templates } from './sheet/templates.ts'

const words = {
  fr: {
    name: 'Le bac de Quatre-Vents',
    pirates: ['Pirate enrhumé', 'Pirate à perruque'],
    captain: 'Capitaine Casserole',
    skills: ['Pilotage', 'Baratin'],
    rope: 'Grappin et corde',
    fake: 'Fausse pièce',
    duellist: 'Soixante-cinq centimètres d’insolence. A promis de rendre cette rapière dès que possible.',
    bruiser: 'Passeuse du bac depuis quarante ans. Personne n’y monte sans ticket.',
    mage: 'Soigne à peu près tout, à peu près. A le mal de l’air.',
    crew: 'En veut à la cargaison de fromages. Fuit dès qu’il est Tout cassé.',
    chief: 'Attend dans la cale, en plaque de pied en cap : inutile de le tailler. Se rend si on lui rend son chat.',
  },
  en: {
    name: 'The Four Winds Ferry',
    pirates: ['Sniffling pirate', 'Bewigged pirate'],
    captain: 'Captain Saucepan',
    skills: ['Piloting', 'Fast talk'],
    rope: 'Grapnel and rope',
    fake: 'Fake coin',
    duellist: 'Sixty-five centimetres of insolence. Has promised to give that rapier back as soon as possible.',
    bruiser: 'Has run the ferry for forty years. Nobody boards without a ticket.',
    mage: 'Cures more or less anything, more or less. Gets airsick.',
    crew: 'Is after the cargo of cheeses. Runs once All busted.',
    chief:
      'Waits in the hold, in plate from head to toe: slashing at him is useless. Gives up if he gets his cat back.',
  },
}

export function example(language: Language): ExampleCampaign {
  const said = words[language]
  const [piloting, patter] = said.skills
  const duellist = {
    ...heroes.duellist,
    name: 'Pimprenelle',
    belongings: { ...heroes.duellist.belongings, fake: { name: said.fake } },
  }
  const ferrywoman = {
    ...heroes.bruiser,
    name: 'Grumhilde',
    skills: { dodge: 2, melee: 3, shooting: 2, care: 1 },
    ownSkills: { own1: { name: piloting, level: 2, characteristic: 'deftness' } },
    belongings: { ...heroes.bruiser.belongings, rope: { name: said.rope } },
  }
  const mage = {
    name: 'Aubépin',
    race: 'lutin',
    aptitudes: ['greatDestiny', 'zipZap', 'agile'],
    characteristics: rated(0, 1, 1, 2, 3),
    skills: { dodge: 2, shooting: 1, care: 3, magic: 3 },
    ownSkills: { own1: { name: patter, level: 1, characteristic: 'wits' } },
    spells: ['spark', 'patchUp', 'glimmer'],
    weapons: { handCrossbow: { kind: 'handCrossbow', capacity: 3 }, dagger: 'dagger' },
    belongings: heroes.duellist.belongings,
    purse: 7,
  }
  const captain = { ...templates.ironclad, name: said.captain, weapons: { tabasse: 'tabasse' }, maxDestiny: 2 }
  return {
    name: said.name,
    characters: [
      { sheet: duellist, notes: said.duellist },
      { sheet: ferrywoman, notes: said.bruiser },
      { sheet: mage, notes: said.mage },
      ...said.pirates.map((name) => ({ sheet: { ...templates.pirate, name }, notes: said.crew })),
      { sheet: { ...captain, hidden: true }, notes: said.chief },
    ],
  }
}
