import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Refusal } from '../../src/engine/words/label.ts'
import { translator } from '../../src/engine/words/translate.ts'
import { importFoundry } from '../../src/games/reve-de-dragon/foundry/index.ts'
import { game } from '../../src/games/reve-de-dragon/index.ts'
import { readCharacterFile, writeCharacterFile } from '../../src/table/files/character-file.ts'
import { playScene } from '../../src/table/files/scene.ts'
import { wordingOf } from '../../src/table/narration/wording.ts'

const missing = (key) => {
  throw new Error(`No message ${key}`)
}
const t = translator('en', await wordingOf('en', game), missing)
const french = translator('fr', await wordingOf('fr', game), missing)

const load = (path) => JSON.parse(readFileSync(path, 'utf8'))
const fixture = (name) => load(`tests/fixtures/foundry/${name}.json`)

function imported(document) {
  const { character, warnings } = importFoundry(document)
  for (const warning of warnings) french(warning)
  return { ...character, warnings: warnings.map((warning) => t(warning)) }
}

/** A fixture with some values replaced, by path. */
function changed(changes, name = 'traveller') {
  const document = fixture(name)
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.')
    const last = keys.pop()
    keys.reduce((parent, key) => parent[key], document)[last] = value
  }
  return document
}

const holding = (...items) =>
  imported(
    changed({
      items: [fixture('traveller').items[0], ...items.map(([type, name, system]) => ({ type, name, system }))],
    }),
  )

/** Plays a round in which the beast strikes first, and gives the events of its attack. */
function mauling(beast, victim, declared, dice) {
  const { entries } = playScene(game, {
    game: game.id,
    seed: 1,
    characters: { beast: importFoundry(beast).character, victim: importFoundry(victim).character },
    sides: { beasts: ['beast'], travellers: ['victim'] },
    commands: [
      { declare: { who: 'victim', intention: 'other' } },
      { declare: { who: 'beast', intention: 'fight', target: 'victim', ...declared } },
      'beginRound',
      { attack: { who: 'beast' }, choices: ['none'], dice },
    ],
  })
  return entries.at(-1).events
}

describe('a traveller', () => {
  const maelis = imported(fixture('traveller'))

  it('keeps her figures and her counters', () => {
    expect(maelis).toMatchObject({
      name: 'Maëlis des Brumes',
      role: 'player',
      characteristics: { size: 11, appearance: 12, constitution: 13, agility: 14, smellTaste: 9, dream: 12, luck: 10 },
      ...{ life: 10, endurance: 11, fatigue: 15, luckPoints: 7, destiny: 2, dreamPoints: 8, dreamThreshold: 11 },
      ...{ morale: -2, exaltation: 1, dissolution: 3, stress: 14, freeXp: 9, drunkenness: -1 },
      ...{ birthHour: 'acrobatFish', handedness: 'left', beauty: 12, age: '27 ans', height: '1,68 m', weight: '61 kg' },
      highDreamer: true,
      purse: 317,
    })
  })

  it('keeps her skills, whatever their accents, and their experience', () => {
    expect(maelis.skills).toMatchObject({ sword1: 3, survivalUnderground: -2, oniros: 2, narcos: -4, cooking: -4 })
    expect([maelis.xp, maelis.archetype]).toEqual([{ agility: 4, sword1: 12 }, { sword1: 7 }])
  })

  it('keeps her wounds and their care', () => {
    expect(Object.values(maelis.wounds)).toMatchObject([
      { grade: 'light', location: 'forearm', age: 1, firstAid: false, fullCare: false, careBonus: null },
      { grade: 'serious', location: 'thigh', age: 3, waited: 3, firstAid: true, fullCare: true, careBonus: 2 },
    ])
  })

  it('keeps her weapons, worn as they are, and holds those that were equipped', () => {
    expect(maelis.weapons.sordeSword).toMatchObject({
      oneHand: { skill: 'sword1', damage: 3, strength: 12 },
      twoHands: { skill: 'sword2', damage: 4, strength: 11 },
      ...{ name: null, resistance: 9, reach: 9, group: 'sword' },
    })
    expect(maelis.weapons.lightShield).toMatchObject({ oneHand: { skill: 'shield' }, twoHands: null, group: 'shield' })
    expect(maelis.weapons.bow).toMatchObject({
      ranged: { skill: 'bow', damage: 2, penetration: 2, short: 10, medium: 20, extreme: 50 },
      ...{ twoHands: null, resistance: null, group: 'none' },
    })
    expect(maelis.hands).toEqual({ main: 'sordeSword', off: 'lightShield', both: false })
  })

  it('keeps her armour and her luggage, with herbs and water ready for care', () => {
    expect(maelis.armour).toMatchObject({ kind: 'thickLeather', protection: 3, degraded: 2, wear: 6, penalty: -1 })
    expect(Object.values(maelis.items)).toMatchObject([
      { kind: 'meritoine', quantity: 9 },
      { kind: null, name: 'Gourde', quantity: 1 },
      { kind: 'water', quantity: 6, encumbrance: 0.05 },
      { kind: null, name: 'Craie', quantity: 4, encumbrance: 0.02 },
    ])
  })

  it('keeps her spells, with their cell bonuses, and her half-dream', () => {
    const own = {
      name: 'Brume têtue',
      path: 'oniros',
      terrains: ['marsh'],
      difficulty: null,
      cost: 1,
      variableCost: true,
    }
    expect(maelis).toMatchObject({ spells: { spell: { own, bonuses: { C2: 2, G2: 1 } } }, halfDream: { cell: 'A1' } })
  })

  it('takes a potion ritual for the game’s own, and keeps tails and spell experience', () => {
    const sheet = holding(
      ['sort', 'Enchantement', { bonuscase: 'A1:3' }],
      ['queue', 'Fringale', { refoulement: 1 }],
      ['competence', 'Thanatos', { niveau: 0, xp_sort: 30 }],
    )
    expect(sheet).toMatchObject({
      spells: { enchantment: { own: null, bonuses: { A1: 3 } } },
      marks: { mark: { kind: 'tail', name: 'Fringale', repression: 1 } },
      spellXp: { thanatos: 30 },
    })
  })

  it('says what it had to guess', () => {
    expect(maelis.warnings).toEqual(['Recoudre la voile: the file gives it no period, so an hour stands in.'])
  })

  it('comes back whole from a file of ours', async () => {
    const { character } = importFoundry(fixture('traveller'))
    expect((await readCharacterFile(writeCharacterFile(game, character), [game])).character).toEqual(character)
  })
})

it('reads the older layout, with its numbers as text and its stale values', () => {
  const barnabe = imported(fixture('older-layout'))
  // 2 life lost, out of a true maximum of (13 + 12) / 2 rounded up.
  expect(barnabe).toMatchObject({ life: 11, morale: 1, drunkenness: 0, birthHour: 'sleepingCastle', age: '' })
  expect(barnabe.skills.mace2).toBe(3)
  expect(barnabe.weapons).toMatchObject({
    staff: { oneHand: null, twoHands: { skill: 'mace2', damage: 1 }, group: 'mace', reach: 15 },
    sling: { oneHand: null, ranged: { skill: 'sling', extreme: 25 }, encumbrance: 0.08 },
  })
  expect(barnabe.hands).toEqual({ main: 'staff', off: null, both: true })
  expect(Object.values(barnabe.wounds)).toMatchObject([
    { location: 'belly', firstAid: true, fullCare: false },
    { location: null, firstAid: false },
  ])
  expect(barnabe.warnings).toEqual([
    'Melee: the file says 10, but the characteristics give 12.',
    'Life: the file says 10, but the characteristics give 13.',
    'Serious wound without first aid: it is a threat to life as soon as time passes.',
    'Unknown skill, kept in the notes: Aiguisage (level 5).',
  ])
})

describe('a creature', () => {
  it('RDD-67 keeps its stated figures, and the skills of a traveller that it has learnt', () => {
    const boar = imported(fixture('creature'))
    expect(boar).toMatchObject({ role: 'foe', maxLife: 15, endurance: 22, maxEndurance: 29, naturalProtection: 3 })
    expect(boar.skills).toEqual({
      dodge: { kind: 'dodge', name: null, score: 9, level: 1, damage: null, parries: false },
      attack: { kind: null, name: 'Coup de boutoir', score: 13, level: 4, damage: 3, parries: false },
      bite: { kind: 'bite', name: null, score: 11, level: 2, damage: 1, parries: true },
      vigilance: { kind: 'vigilance', name: null, score: 11, level: 2, damage: null, parries: false },
    })
    expect(boar.warnings).toEqual(['Vigilance: it has no score of its own, so Perception is used.'])
  })

  it('RDD-67 attacks with them', () => {
    // 13 at +4 is 91%. Then 3 + 3, with 3 for the blow and 2 of +dom, and no armour: 11, a light wound.
    const events = mauling(fixture('creature'), fixture('older-layout'), { weapon: 'attack' }, [91, 3, 3, 1, 1])
    expect(events.find(({ type }) => type === 'rolled').working.target).toBe(91)
    expect(events.map(({ type }) => type)).toContain('lightlyWounded')
  })
})

const sword = { competence: 'Epée à 1 main', dommages: 2, equipe: true }

it.each([
  [
    ['arme', 'Épée dragonne de mon père', { ...sword, magique: true }],
    { weapons: { dragonSword: { name: 'Épée dragonne de mon père', oneHand: { damage: 2 }, reach: 12 } } },
    'magic is noted',
  ],
  [
    ['arme', 'Tranche-lard', { competence: 'Hache à 1 main', dommages: 2 }],
    { weapons: { weapon: { kind: null, reach: 2, group: 'axe', resistance: 6 } }, hands: { main: null } },
    'which is put at 2',
  ],
  [
    ['arme', 'Filet', { competence: 'Filet', encombrement: 1 }],
    { items: { item: { name: 'Filet' } } },
    'no known weapon',
  ],
  [
    ['arme', 'Dague de jet', { lancer: 'Dague de jet', quantite: 14 }],
    {
      weapons: { throwingDagger: { oneHand: null }, throwingDagger12: {} },
      items: { item: { quantity: 2, encumbrance: 0.5 } },
    },
    '2 spares',
  ],
  [
    ['arme', 'Épée cyane', { ...sword, dommages: 'variable' }],
    { weapons: { cyanSword: { oneHand: { damage: 3 } } } },
    'Épée cyane, damage: “variable” was not understood',
  ],
  [
    ['arme', 'Épée cyane', { ...sword, resistance: 0 }],
    { weapons: { cyanSword: { resistance: 0 } }, hands: { main: null } },
    'it is broken',
  ],
  [
    ['armure', 'Plaques', { protection: '2d3', equipe: true }],
    { armour: { protection: 6 } },
    '“2d3” was not understood',
  ],
  [['competence', 'Chant', { niveau: -9 }], { skills: { singing: -4 } }, 'out of range'],
  [['competence', 'ÉPÉE À 1 MAIN', { niveau: 1 }], { skills: { sword1: 3 } }, 'appears twice'],
  [['competence', 'Dague', { niveau: '−2', xp_sort: 30 }], { skills: { dagger: -2 } }, 'spell experience (30)'],
  [['monnaie', 'Boutons', { quantite: 4 }], { purse: 0 }, 'no value'],
  [
    ['potion', 'Élixir', { encombrement: 0.1, categorie: 'Repos' }],
    { items: { item: { name: 'Élixir' } } },
    'without its effects',
  ],
  [['sort', 'Nuit', { draconic: 'morphos' }], { spells: {} }, 'no known path'],
  [
    ['sort', 'Nuit', { draconic: 'hypnos', caseTMR: 'nuage' }],
    { spells: { spell: { own: { terrains: [] } } } },
    'any cell',
  ],
  [
    ['sort', 'Nuit', { draconic: 'hypnos', bonuscase: 'A1:2,Z9:1' }],
    { spells: { spell: { bonuses: { A1: 2 } } } },
    'Z9:1',
  ],
  [['maladie', 'Toux bleue', {}], { ailing: true }, 'Diseases, to play by hand, in the notes only: Toux bleue.'],
  [['constructor', '__proto__', {}], { ailing: false }, '(“constructor”): __proto__. They may be wounds'],
  [['objet', 'Vide', null], {}, 'Item 2 of the file is unreadable'],
])('reports %j', (item, sheet, warning) => {
  expect(holding(item)).toMatchObject({ ...sheet, warnings: [expect.stringContaining(warning)] })
})

it('puts a name on one line, of a length that a sheet takes', () => {
  expect(imported(changed({ name: ' Maëlis\n\tdes Brumes\0' })).name).toBe('Maëlis des Brumes')
  expect(imported(changed({ name: 'a'.repeat(200) })).name).toHaveLength(80)
})

it('RDD-33 wears the better of two suits', () => {
  const suit = (name, protection) => ['armure', name, { protection, equipe: true }]
  expect(holding(suit('Casque', 1), suit('Cuir / métal', '1d4'))).toMatchObject({
    armour: { kind: 'leatherAndMetal', protection: 4, degraded: 1 },
    spareArmour: { armour: { name: 'Casque' } },
    warnings: [expect.stringContaining('only one suit')],
  })
})

it('RDD-54 knows a healing herb by its level, and no other herb', () => {
  const herb = (name, categorie) => ['herbe', name, { niveau: 4, categorie, encombrement: 0 }]
  expect(Object.values(holding(herb('Barbe-de-nuit', 'Soin'), herb('Pavot', 'Repos')).items)).toMatchObject([
    { kind: 'ortigal', name: 'Barbe-de-nuit' },
    { kind: null, name: 'Pavot' },
  ])
})

it.each([
  [{ 'system.compteurs.moral.value': 5 }, { morale: 3 }, 'Morale: 5 is out of range, and becomes 3.'],
  [{ 'system.compteurs.stress.value': 'beaucoup' }, { stress: 0 }, 'Stress: “beaucoup” was not understood'],
  [{ 'system.sante.vie.value': 40 }, { life: 12 }, 'Life: 40 is out of range'],
  [{ 'system.heure': 'midi' }, { birthHour: 'ship' }, 'Birth hour: “midi”'],
  [{ 'system.blessures.critiques.liste': { 0: { active: true }, 1: { active: true } } }, {}, 'room for 1 only'],
  [{ 'system.reve.tmrpos.coord': 'Z7' }, { halfDream: { cell: null } }, 'Z7'],
  [{ 'system.reve.tmrpos': { coord: 'F7', cache: true } }, { halfDream: { cell: null } }, 'lost on F7'],
  [{ 'system.sante.sonne.value': true, effects: [{ label: 'Entravé' }] }, {}, 'States left out: Entravé, Stunned.'],
  [{ items: [] }, { skills: { sword1: -6 } }, 'no skills'],
])('reports %j', (changes, sheet, warning) => {
  expect(imported(changed(changes))).toMatchObject({
    ...sheet,
    warnings: expect.arrayContaining([expect.stringContaining(warning)]),
  })
})

it.each([
  [{ 'system.carac.force': undefined }, 'it lacks Strength (carac.force.value)'],
  [{ 'system.carac.vue.value': 'bonne' }, 'Sight (carac.vue.value) is “bonne”'],
  [{ system: undefined }, 'it lacks Size'],
  [{ name: ' ' }, 'it has no name'],
  [{ items: {} }, 'not a list'],
  [{ items: Array(2001).fill(0) }, 'more than 2,000 items'],
  [{ type: 'vehicule' }, 'is a vehicle'],
  [{ type: 'commerce' }, 'an actor of type “commerce”'],
  [{ _stats: { systemId: 'other' }, system: { hp: 3 } }, 'made for another game (system other)'],
  [{ type: 'arme', items: undefined }, 'seems to be a Foundry item'],
])('refuses a broken or foreign file (%#)', async (changes, cause) => {
  const refusal = await readCharacterFile(JSON.stringify(changed(changes)), [game]).catch((thrown) => thrown)
  expect(t(refusal.reason)).toContain(cause)
  expect(french(refusal.reason)).not.toBe(t(refusal.reason))
})

it.each(['traveller', 'older-layout', 'creature'])('reads or refuses %s with any one value replaced', (name) => {
  const pathsIn = (value, path) =>
    Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, child]) => [
      path + key,
      ...pathsIn(child, `${path}${key}.`),
    ])
  const values = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer(), fc.constantFrom('', '1/2/3', '1d0', 0.5, -1))
  const isSound = (path, value) => {
    try {
      const result = importFoundry(changed({ [path]: value }, name))
      for (const warning of result?.warnings ?? []) t(warning)
    } catch (thrown) {
      // Anything else would be the sheet's own schema, naming a field that the file does not have.
      expect(thrown).toBeInstanceOf(Refusal)
      expect(thrown.reason.key).toMatch(/^refusal\.foundry/)
    }
  }
  fc.assert(fc.property(fc.constantFrom(...pathsIn(fixture(name), '')), values, isSound), { seed: 1, numRuns: 500 })
})

// Real actors, which are not ours to ship.
const samples = join(process.env.PARAVENT_SAMPLES ?? 'samples', 'reve-de-dragon')

describe.skipIf(!existsSync(samples))('real actors', () => {
  const sample = (name) => load(join(samples, `foundry-${name}.json`))

  it.each([
    ['fighter', { bastardSword: { twoHands: { damage: 5 } } }, { protection: 2 }, 3, /^$/],
    [
      'high-dreamer',
      { dragonSword: { oneHand: { damage: 3 } } },
      { protection: 3 },
      474,
      /^(Lecture|Détection) d'aura/,
    ],
  ])('the %s has every skill and belonging', (name, weapons, armour, purse, expected) => {
    const { warnings, ...sheet } = imported(sample(name))
    const levels = sample(name).items.flatMap(({ type, system }) =>
      type === 'competence' ? Number(system.niveau) : [],
    )
    expect(Object.values(sheet.skills).sort()).toEqual(levels.sort())
    expect(sheet).toMatchObject({
      weapons,
      armour,
      purse,
      hands: { main: Object.keys(weapons)[0], off: 'mediumShield' },
    })
    expect(warnings.filter((warning) => !expected.test(warning))).toEqual([])
  })

  it('the tiger mauls the fighter', () => {
    // 16 at +5 is 120%. Then 3 + 3, with 2 for the claws and 5 of +dom, less 2 of leather: 11, a light wound.
    const events = mauling(sample('creature'), sample('fighter'), {}, [99, 3, 3, 1, 1])
    expect(events.find(({ type }) => type === 'rolled').working.target).toBe(120)
    expect(events.map(({ type }) => type)).toContain('lightlyWounded')
    expect(imported(sample('creature')).warnings).toEqual([])
  })
})
