// What each kind of document becomes.
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { dreaming, tableOf } from '../../src/games/reve-de-dragon/testing.ts'
import { bundleOf } from '../../src/table/foundry/pieces.ts'
import { campaign, converted, file, filesIn, fixtures, pack } from './testing.ts'

const ours = async () => converted(await filesIn(`${fixtures}/nedb/system`), await filesIn(`${fixtures}/nedb/world`))
const read = await ours()
const item = (type, name, system, _id = name) => ({ _id, name, type, system })
const alone = (...given) => converted(pack('a.db', item(...given)))
const journal = (content) => converted(file('j.json', { name: 'J', content }))

describe('lists', () => {
  it('RDD-61 a spell has its figures, its text and its secret', () => {
    expect(read.listings('spell')).toMatchObject([
      {
        entry: {
          name: 'Lanterne de brume',
          path: 'oniros',
          terrains: ['city'],
          difficulty: -2,
          cost: 3,
          resistible: false,
        },
        description:
          'Une lueur **bleue** suit le haut-rêvant sur 2d6 mètres. Elle attire le [[Grelottin des roseaux|grelottin]].',
        secret: 'Elle trahit aussi son porteur.\n\nJamais sous la pluie.',
      },
      {
        entry: {
          name: 'Sceau de rosée',
          cell: 'F5',
          difficulty: -6,
          cost: 2,
          variableCost: true,
          ritual: true,
          thresholdCost: 1,
          resistible: true,
        },
      },
    ])
  })

  it('RDD-68 a spell of several paths is one entry, whatever the packs that hold it', async () => {
    const aura = (draconic) => item('sort', 'Annulation de magie', { draconic })
    const { listings } = await converted(
      pack('sorts-oniros.db', aura('Voie d’Hypnos'), { ...aura('narcos'), _id: 'other' }),
    )
    expect(listings('spell')).toMatchObject([{ entry: { path: 'oniros', otherPaths: ['hypnos', 'narcos'] } }])
  })

  it('RDD-69 a meditation fills its list', async () => {
    const system = { competence: 'Légendes', tmr: 'cite', heure: 'dragon', support: 'Un conte', veture: 'Pieds nus' }
    expect((await alone('meditation', 'Veillée', system)).listings('meditation')).toMatchObject([
      {
        entry: {
          skill: 'legends',
          terrain: 'city',
          hour: 'dragon',
          support: 'Un conte',
          dress: 'Pieds nus',
          conduct: '',
        },
      },
    ])
  })

  it.each([
    [
      'ombre',
      'INERTIE Draconique',
      { frequence: 3 },
      { shadow: true, frequency: 3, days: 1, acts: { cost: { on: 'fatigue' } } },
    ],
    ['queue', 'Danser', { categorie: 'lancinant' }, { acts: { noXp: true } }],
    ['queue', 'Compter', { categorie: 'ideefixe', hautrevant: true }, { fixedIdea: true, dreamersOnly: true }],
  ])('RDD-73 the %s %s has its effect', async (type, name, system, entry) => {
    expect((await alone(type, name, system)).listings('tail')).toMatchObject([{ entry }])
  })

  it('RDD-57 an ailment brings the remedies that it names', () => {
    const syrup = read.idOf('remedy', 'Sirop de héron')
    expect(read.listings('ailment')[0].entry).toEqual({
      ...{ name: 'Toux des roseaux', malignity: 3, period: 6, unit: 'hour', damage: 1, sides: 4, harms: 'endurance' },
      ...{ difficulty: -2, remedies: { [syrup]: 12, moonMilk: 6 } },
    })
    expect(bundleOf(read.pieces, { remedy: { [syrup]: {} } }).content.remedy).toBeUndefined()
  })

  it('RDD-57 one that harms neither life nor endurance does no damage, and says what it does', async () => {
    const { listings, warnings } = await alone('poison', 'Torpeur', {
      periodicite: '1 round',
      dommages: '1 ligne de fatigue',
    })
    expect(listings('ailment')).toMatchObject([
      { entry: { damage: 0 }, description: expect.stringContaining('1 ligne de fatigue') },
    ])
    expect(warnings).toEqual([expect.stringContaining('only a loss of life or endurance')])
  })

  it.each([
    [
      'weapon',
      { name: 'Serpe de vannier', skill: 'axe1', damage: 2, strength: 8, resistance: 7, group: 'axe', price: 2 },
    ],
    ['herb', { name: 'Barbe-de-nuit', level: 4, price: 0.1 }],
    ['item', { name: 'Galette de jonc', kind: 'food', encumbrance: 0.05, price: 0.02 }],
    ['tail', { name: 'Hoquet doré', repression: 1 }],
    [
      'task',
      { name: 'Tresser une nasse', score: 'dexterity', skill: 'tinkering', period: 20, unit: 'minute', target: 5 },
    ],
    [
      'creature',
      {
        name: 'Grelottin des roseaux',
        maxLife: 8,
        damageBonus: -1,
        skills: { bite: { score: 11, level: 2, damage: 1 } },
      },
    ],
    ['entity', { name: 'Dormeur de suie', nature: 'incarnate', characteristics: { size: 9, dream: 11 }, level: 1 }],
    ['skill', { name: 'Vannerie', family: 'specialised', score: 'dexterity' }],
    // On 2d4, the 16 throws give 2 or 3 three times, 4 to 6 ten times, and 7 or 8 three times.
    ['houseTables', { name: 'Au bord du gué', rows: [{ text: 'Un héron', weight: 3 }, { weight: 10 }, { weight: 3 }] }],
  ])('fills the list of %s', (kind, entry) => {
    expect(read.bundle.content[kind][read.idOf(kind, entry.name)].entry).toMatchObject(entry)
  })

  it('RDD-81 a book is a book, and a dance a performance', async () => {
    const { listings } = await converted(
      pack(
        'a.db',
        item('livre', 'Traité', { difficulte: -3, points_de_tache: 12, auteur: 'Nim', encombrement: 0.5 }),
        item('danse', 'Gigue', { niveau: '3', apparence: true }),
      ),
    )
    expect([...listings('book'), ...listings('performance')]).toMatchObject([
      {
        entry: { difficulty: -3, target: 12, encumbrance: 0.5 },
        description: '- Author: Nim',
      },
      { entry: { skill: 'dancing', score: 'appearance', level: 3 } },
    ])
  })

  it('RDD-60 a bad encounter has its own strength', async () => {
    const system = { formule: '2d6+5', refoulement: 2, mauvaiseRencontre: true, echec: { effets: ['persistant'] } }
    const { content } = (await alone('rencontre', 'Reflet', system)).bundle
    const t = tableOf({ a: dreaming('A1') })
    t.send('importContent', { content })
    t.send('sendEncounter', { who: 'a', encounter: Object.keys(content.encounter)[0] }, [1, 2], ['slip'])
    expect(t.sheet('a').halfDream.encounter.strength).toBe(8)
  })

  it('RDD-60 a mark that is given takes its text to the sheet', () => {
    const t = tableOf({ a: dreaming('A1') })
    t.send('importContent', { content: read.bundle.content })
    t.send('giveMark', { who: 'a', kind: 'tail', entry: read.idOf('tail', 'Hoquet doré') })
    expect(Object.values(t.sheet('a').marks)[0].effect).toBe('A fixed idea.\n\nIl faut saluer chaque pont.')
  })

  it('says which of the game’s own figures it changes, and otherwise only describes them', async () => {
    expect(read.bundle.content.armour.softLeather.entry).toMatchObject({ price: 7 })
    expect(read.warnings).toContain('Cuir Souple changes the game’s own figures: price (sols) 6 → 7.')
    const same = await alone('armure', 'Mailles de Fer', {
      protection: '5',
      malus: -4,
      encombrement: 6,
      cout: 50,
      description: 'Lourd.',
    })
    expect([same.bundle.content, same.warnings]).toEqual([{ armour: { mail: { description: 'Lourd.' } } }, []])
  })

  it('keeps one of two that are the same, both of two that differ, and the world’s own version of the game’s', async () => {
    const pot = (id, cout) => item('objet', 'Pot', { cout }, id)
    const mail = (cout) => item('armure', 'Mailles', { cout })
    const { listings, skipped } = await converted(
      pack('items.db', mail(60)),
      pack('z.db', pot('a', 1), pot('b', 1), pot('c', 2), mail(55)),
    )
    expect([...listings('item'), ...listings('armour')].map(({ entry }) => entry.price)).toEqual([1, 2, 60])
    expect(skipped).toEqual([
      'Pot: It appears twice, exactly the same.',
      expect.stringMatching(/^Mailles: Another document/),
    ])
  })

  it('moves a text that is too long for its entry into a page, whole', async () => {
    const text = 'Mot. '.repeat(5000).trim()
    const { listings, page } = await alone('objet', 'Grimoire', { description: text })
    expect([listings('item')[0].description, page('Grimoire (text)').text]).toEqual(['[[Grimoire (text)]]', text])
  })

  it('reads the tables of Foundry 13, and names a row that cannot come up', async () => {
    const results = [
      { name: 'Pluie', description: '<p>Fine.</p>', range: [1, 4] },
      { name: 'Neige', range: [5, 6] },
      { name: 'Feu', range: [7, 7] },
    ]
    const { listings, warnings } = await converted(file('t.json', { name: 'Temps', formula: '1d6', results }))
    expect(listings('houseTables')[0].entry.rows).toEqual([
      { text: 'Pluie — Fine.', weight: 2 },
      { text: 'Neige', weight: 1 },
    ])
    expect(warnings).toEqual(['“Feu” cannot come up on 1d6, and was left out.'])
  })
})

describe('actors', () => {
  it('are a player’s only if a player owns them, and templates if they come from a compendium', () => {
    expect(read.bundle.characters.map(({ sheet }) => [sheet.name, sheet.role])).toEqual([
      ['Maître Fulbert', 'neutral'],
      ['Orane', 'player'],
    ])
    expect(read.listings('template')).toMatchObject([
      { entry: { name: 'Passeur du gué', sheet: { role: 'neutral' } }, description: 'Il ne parle qu’aux hérons.' },
    ])
  })

  it('keep a skill that the game lacks, and the GM’s notes out of the player’s', () => {
    const { sheet, notes } = read.bundle.characters[1]
    expect(sheet.ownSkills[read.idOf('skill', 'Vannerie')].level).toBe(2)
    expect([notes, read.page('Orane (secrets)').text]).toEqual([
      '- People: Humaine\n\nNée sur un bac.',
      '> [!secret]\n> Sa sœur la cherche.',
    ])
  })

  it('are not a player’s for being owned by a second GM, nor foes for a token that nobody has set', async () => {
    const carac = JSON.parse(readFileSync(`${fixtures}/traveller.json`, 'utf8')).system.carac
    const owned = (name, ownership) => ({
      ...item('personnage', name, { carac }),
      ownership,
      prototypeToken: { disposition: -1 },
    })
    const actors = [
      owned('A', { gm: 3 }),
      owned('B', { gm: 3, second: 3 }),
      owned('C', { gm: 3, noe: 2 }),
      owned('D', { noe: 3 }),
    ]
    const { bundle } = await converted(
      pack('actors.db', ...actors),
      pack('tables.db', { name: 'T', results: [], ownership: { second: 3 } }),
    )
    expect(bundle.characters.map(({ sheet }) => sheet.role)).toEqual(['neutral', 'neutral', 'neutral', 'player'])
  })

  it('are not put in the bestiary if they may be hurt', async () => {
    const beast = {
      ...item('creature', 'Bête', { carac: { reve: { value: 9 } } }),
      items: [item('plaie', 'Entaille', {})],
    }
    expect((await converted(pack('actors.db', beast))).bundle.characters).toMatchObject([{ sheet: { role: 'foe' } }])
  })

  it('RDD-77 a vehicle is listed with all its figures and its load, and its text tells of its damage', () => {
    const [{ entry, description }] = read.listings('vehicle')
    expect(entry).toMatchObject({
      ...{ name: 'Barque à fond plat', resistance: 12, structure: 6, crew: 2, capacity: 60 },
      ...{ speed: '2/2/1', oars: '(2)/+2/+3', handling: '0/-1/-4', cargo: [{ name: 'Gaffe', quantity: 2 }] },
    })
    expect(description.split('\n').filter(Boolean)).toEqual([
      ...['Elle prend un peu l’eau.', '- Category: Barque', '- Resistance: 9', '### Contents', '- Gaffe × 2'],
    ])
  })
})

describe('journals', () => {
  it('stand under their world and their folder, with their pages in order', () => {
    const { page, bundle } = read
    const parents = ['La cave', 'Le moulin noyé', 'Acte premier'].map((title) => page(title).parent)
    expect(parents).toEqual(['Le moulin noyé', 'Acte premier', 'Le gué aux hérons'].map((title) => page(title).key))
    expect(bundle.pages.filter(({ parent }) => parent === parents[0]).map(({ text }) => text)).toEqual([
      '## Le gué\n\n[[Maître Fulbert|Le meunier]] attend depuis 1d6 heures.',
      'Sur l’étagère, un [[Battant de cloche|battant]].\n\n> [!secret]\n> Le [[Dormeur de suie]] y dort.',
    ])
  })

  it.each([
    [
      '<p>@JournalEntry[Le puits] @Item[0123456789abcdef]{Fl&egrave;che} @UUID[Scene.0123456789abcdef]{la carte}</p>',
      '[[Le puits]] [[Flèche]] la carte',
    ],
    [
      '<p>[[1d6+1]], [[/gmr 2d10 # chute]]{Dégâts}, [[/r 1d4[feu]]] et [[Nim]]</p>',
      '1d6+1, Dégâts (2d10), 1d4 et [[Nim]]',
    ],
    [
      '<section class="secret"><section>A</section>B</section><p>C</p><section class=secret>D',
      '> [!secret]\n> A\n> \n> B\n\nC\n\n> [!secret]\n> D',
    ],
    ['<p>A<script>alert(1)</script></p>', 'A'],
  ])('reads %s', async (html, markdown) => {
    expect((await journal(html)).page('J').text).toBe(markdown)
  })

  it('keeps a secret that is in a table out of a description', async () => {
    const description =
      '<table><tr><td>A</td><td>B</td></tr><tr><td>C</td><td><section class="secret">Chut</section></td></tr></table>'
    expect((await alone('objet', 'Carte', { description })).listings('item')).toMatchObject([
      { description: '| A | B |\n| --- | --- |\n| C |  |', secret: 'Chut' },
    ])
  })

  it('splits what one page cannot hold', async () => {
    const paragraph = 'a'.repeat(90_000)
    const { bundle } = await journal(['A', 'B', 'C'].map((title) => `<h2>${title}</h2><p>${paragraph}</p>`).join(''))
    expect(bundle.pages.map(({ title, text }) => [title, text.length])).toEqual([
      ['J', 0],
      ['A', 90_000],
      ['B', 90_000],
      ['C', 90_000],
    ])
  })
})

describe('in a campaign', () => {
  it('is backstage, and is undone in one step', () => {
    const { table, bring, seenByPlayer, gm } = campaign()
    const before = JSON.stringify(table.entities.get('content'))
    bring(read.bundle)
    expect(seenByPlayer()).toContain('Orane')
    expect(seenByPlayer()).not.toMatch(/Lanterne|Fulbert|Dormeur|sœur|moulin|Battant|Passeur du gué/)
    gm('undo')
    expect(JSON.stringify(table.entities.get('content'))).toBe(before)
    expect(seenByPlayer()).not.toContain('Orane')
  })

  it('is updated by a later import, in any layout, and keeps the GM’s edits', async () => {
    const { table, bring, gm } = campaign()
    bring(read.bundle)
    const id = read.idOf('spell', 'Lanterne de brume')
    const spell = () => table.entities.get('content').spell[id].entry
    gm('setContent', { kind: 'spell', id, entry: { ...spell(), cost: 5 } })
    const level = await converted(await filesIn(`${fixtures}/level/system`), await filesIn(`${fixtures}/level/world`))
    expect(bring(level.bundle).counts).toMatchObject({ added: 0, updated: 0, kept: 1 })
    const renamed = item(
      'sort',
      'Lanterne sourde',
      { draconic: 'oniros', difficulte: -4, ptreve: 3 },
      'lanterne00000000',
    )
    expect(bring((await converted(pack('sorts-oniros.db', renamed))).bundle).counts).toMatchObject({
      added: 0,
      updated: 1,
    })
    expect(spell()).toMatchObject({ name: 'Lanterne sourde', difficulty: -4, cost: 5 })
  })
})
