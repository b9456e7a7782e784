import type { ExampleCampaign } from '../../engine/game.ts'
import type { Language } from '../../engine/words/translate.ts'
import { characteristics } from './sheet/characteristics.ts'
import { templates } from './sheet/templates.ts'

/** In the order of the sheet, from Size to Luck; each traveller's add up to 160. */
function rated(...values: number[]): Record<string, number | undefined> {
  return Object.fromEntries(characteristics.map((id, index) => [id, values[index]]))
}

function pack(bandages: number, more: object = {}): object {
  return {
    bandages: { kind: 'bandage', quantity: bandages },
    water: { kind: 'water', quantity: 20, encumbrance: 0.05 },
    food: { kind: 'food', quantity: 9, encumbrance: 0.1 },
    ...more,
  }
}

const words = {
  fr: {
    name: 'Le gué des Trois Saules',
    brigands: ['Brigand balafré', 'Brigand maigre'],
    beast: 'Ourse des saules',
    rope: 'Corde (10 m)',
    lute: 'Luth',
    ysolde: 'Ancienne garde de caravane. Cherche une ville qu’elle n’a vue qu’en rêve.',
    aubin: 'Barbier, herboriste, haut-rêvant et un peu astrologue. Recoud tout ce qu’on lui apporte.',
    nim: 'Chante pour son souper, et tire à l’arc quand la chanson ne suffit pas.',
    toll: 'Fait payer dix deniers le passage du gué. Fuit à la première blessure grave.',
    spells: [
      { name: 'Lanterne de brume', effect: 'Une lueur pâle suit le rêvant pendant une heure.' },
      { name: 'Paupières de plomb', effect: 'La cible somnole pendant un round par point de rêve.' },
    ],
    den: 'Sa tanière est sous le troisième saule. Le bruit d’un combat la réveille.',
  },
  en: {
    name: 'Three Willows Ford',
    brigands: ['Scarred brigand', 'Gaunt brigand'],
    beast: 'Willow she-bear',
    rope: 'Rope (10 m)',
    lute: 'Lute',
    ysolde: 'A former caravan guard, looking for a city that she has only seen in a dream.',
    aubin: 'Barber, herbalist, high dreamer and something of an astrologer. Stitches up whatever he is brought.',
    nim: 'Sings for her supper, and draws her bow when the song is not enough.',
    toll: 'Charges ten deniers to cross the ford. Runs at the first serious wound.',
    spells: [
      { name: 'Lantern of mist', effect: 'A pale glow follows the dreamer for an hour.' },
      { name: 'Leaden eyelids', effect: 'The target drowses for one round per dream point.' },
    ],
    den: 'Her den is under the third willow. The noise of a fight wakes her.',
  },
}

export function example(language: Language): ExampleCampaign {
  const said = words[language]
  const ysolde = {
    name: 'Ysolde',
    characteristics: rated(12, 10, 13, 14, 13, 11, 12, 10, 9, 12, 10, 10, 12, 12),
    skills: {
      sword1: 3,
      shield: 3,
      dagger: 1,
      unarmed: 2,
      dodge: 2,
      vigilance: 2,
      climbing: 2,
      running: 1,
      jumping: 1,
      riding: 2,
      swimming: 0,
      survivalOutdoors: 1,
      surgery: -2,
    },
    birthHour: 'dragon',
    morale: 1,
    weapons: { sword: 'dragonSword', shield: 'mediumShield', dagger: 'dagger' },
    armour: 'softLeather',
    items: pack(6, { rope: { name: said.rope, encumbrance: 0.4 } }),
    purse: 640,
  }
  const [lantern, eyelids] = said.spells
  const aubin = {
    name: 'Aubin',
    characteristics: rated(11, 9, 11, 10, 10, 15, 13, 10, 12, 11, 14, 13, 11, 10),
    skills: {
      mace2: 2,
      dagger: 0,
      unarmed: 0,
      dodge: 2,
      vigilance: 1,
      cooking: 2,
      narcos: 3,
      oniros: 2,
      hypnos: 1,
      surgery: 3,
      medicine: 3,
      botany: 3,
      astrology: 1,
      writing: 2,
      legends: 1,
      survivalForest: 0,
      survivalOutdoors: 0,
    },
    birthHour: 'reed',
    highDreamer: true,
    halfDream: { cell: 'E3' },
    spells: {
      enchantment: { bonuses: { D2: 2 } },
      purification: {},
      lantern: { own: { ...lantern, path: 'oniros', terrains: ['forest'], difficulty: -3, cost: 2 } },
      eyelids: {
        own: { ...eyelids, path: 'hypnos', terrains: ['plains'], difficulty: -5, variableCost: true, resistible: true },
      },
    },
    potions: { vial: { herb: 'ortigal', bonus: 4 } },
    weapons: { staff: 'staff', dagger: 'dagger' },
    armour: 'padded',
    items: pack(24, { meritoine: { kind: 'meritoine', quantity: 18 }, ortigal: { kind: 'ortigal', quantity: 8 } }),
    purse: 1210,
  }
  const nim = {
    name: 'Nim',
    characteristics: rated(8, 13, 10, 10, 15, 13, 14, 13, 9, 10, 10, 11, 10, 14),
    skills: {
      bow: 3,
      dagger: 2,
      throwingDagger: 1,
      unarmed: 0,
      dodge: 3,
      vigilance: 3,
      stealth: 3,
      singing: 3,
      music: 2,
      dancing: 1,
      climbing: 1,
      acrobatics: 0,
      seduction: 1,
      survivalCity: 2,
    },
    birthHour: 'lyre',
    morale: 2,
    destiny: 1,
    weapons: { bow: 'bow', dagger: 'dagger' },
    armour: 'softLeather',
    items: pack(6, {
      knapsack: { entry: 'container:knapsack', capacity: 8, encumbrance: 0.4 },
      pie: {
        kind: 'food',
        entry: 'dish:ferrymansPie',
        quantity: 4,
        encumbrance: 0.1,
        taste: { quality: 4 },
        inside: 'knapsack',
      },
      arrows: { kind: 'arrow', quantity: 12, encumbrance: 0.1 },
      lute: { name: said.lute, encumbrance: 0.5 },
    }),
    purse: 85,
  }
  return {
    name: said.name,
    characters: [
      { sheet: ysolde, notes: said.ysolde },
      { sheet: aubin, notes: said.aubin },
      { sheet: nim, notes: said.nim },
      ...said.brigands.map((name) => ({ sheet: { ...templates.brigand, name }, notes: said.toll })),
      { sheet: { ...templates.bear, name: said.beast, hidden: true }, notes: said.den },
    ],
  }
}
