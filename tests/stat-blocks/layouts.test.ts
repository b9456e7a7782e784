// Blocks as scenarios lay them out. They were written by a model, and the expected sheets worked out from their text.
import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { gameIds } from '../../src/games/index.ts'
import { readerOf } from './testing.ts'

const sample = (name) => readFileSync(`tests/fixtures/stat-blocks/${name}.txt`, 'utf8')
const named = (names, figures) => Object.fromEntries(names.split(' ').map((name, index) => [name, figures[index]]))

describe('Rêve de Dragon', async () => {
  const { read } = await readerOf('reve-de-dragon')
  const person = (...figures) =>
    named(
      'size appearance constitution strength agility dexterity sight hearing smellTaste will intellect empathy dream luck',
      figures,
    )
  const beast = (...figures) => named('size constitution strength perception will dream', figures)
  const ordinary = 'TAI 10 APP 10 CON 10 FOR 10 AGI 10 DEX 10 VUE 10 OUÏE 10 O-G 10 VOL 10 INT 10 EMP 10 RÊVE 10 CHA 10'

  it('RDD-67: reads a creature, whose printed +dom counts its own', () => {
    const { character, warnings } = read(sample('creature'))
    expect(warnings).toEqual([])
    expect(character).toMatchObject({
      ...{ name: 'Loutre des brumes', kind: 'creature', role: 'foe', characteristics: beast(6, 10, 8, 14, 9, 11) },
      ...{ maxLife: 8, life: 8, maxEndurance: 18, speed: '12/30', damageBonus: -1, naturalProtection: 0 },
      skills: {
        bite: { kind: 'bite', score: 13, level: 3, damage: 1 },
        dodge: { kind: 'dodge', score: 14, level: 4, damage: null },
        stealth: { score: 13, level: 4 },
        vigilance: { score: 14, level: 3 },
      },
    })
  })

  it('reads columns, and quotes the skill that the game lacks', () => {
    const { character, warnings } = read(sample('in-columns'))
    expect(warnings).toEqual(['Not understood: “Discours +4”.'])
    expect(character).toMatchObject({
      name: 'Maître Gauvard, bourgmestre',
      characteristics: person(12, 11, 12, 13, 8, 11, 11, 10, 12, 13, 11, 9, 10, 11),
      skills: { mace1: 2, unarmed: 0, dodge: 1, vigilance: 3, trade: 3, survivalCity: 2, writing: -2 },
      ...{ birthHour: 'crown', age: '52', height: '1m74', weight: '88 kg', beauty: 9, armour: null },
      weapons: { lightMace: { kind: 'lightMace' } },
    })
  })

  it('reads that skill once the GM has added it', async () => {
    const own = await readerOf('reve-de-dragon', { skill: { speech: { name: 'Discours' } } })
    expect(own.read(sample('in-columns'))).toMatchObject({
      character: { ownSkills: { speech: { level: 4 } } },
      warnings: [],
    })
  })

  it('reads run-on lines that a PDF has broken', () => {
    const { character, warnings } = read(sample('run-on'))
    expect(warnings).toEqual([])
    expect(character).toMatchObject({
      name: 'Passeuse du gué',
      characteristics: person(10, 12, 13, 11, 14, 12, 13, 11, 10, 12, 9, 13, 11, 12),
      skills: { swimming: 5, sailing: 4, dagger: 2, dodge: 3, legends: -3 },
      armour: { kind: 'softLeather' },
    })
  })

  it.each([
    ['capitals', (text) => text.toUpperCase()],
    ['no capitals or accents', (text) => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '')],
    ['decomposed accents', (text) => text.normalize('NFD')],
    ['Windows line ends, and empty lines', (text) => text.replaceAll('\n', '\r\n\r\n')],
    ['carriage returns alone', (text) => text.replaceAll('\n', '\r')],
    ['no-break spaces and dashes', (text) => text.replace(/ (?=[-+\d])/g, '\u00a0').replace(/-(?=\d)/g, '–')],
    ['spaces for tabs', (text) => text.replaceAll('\t', '   ')],
    ['one line', (text) => text.replace('\n', '. ').replace(/\s+/g, ' ')],
    ['colons', (text) => text.replace(/(?<=[A-ZÉ]{3}) (?=\d)/g, ' : ')],
    ['a break before every figure', (text) => text.replace(/(?<=[A-ZÉ]{3}|niv|init) (?=[-+\d])/g, '\n')],
    ['bold names', (text) => text.replace(/[A-ZÉÊÏÛ-]{3,}/g, '**$&**')],
  ])('reads the same figures with %s', (_name, retyped) => {
    for (const text of ['creature', 'in-columns', 'run-on'].map(sample)) {
      const figuresOf = ({ character: { name, height, weight, ...figures }, warnings }) => [figures, warnings.length]
      expect(figuresOf(read(retyped(text)))).toEqual(figuresOf(read(text)))
    }
  })

  it('reads tables, with a column that it does not know', () => {
    const { character, warnings } = read(`Brigand
      | TAI | APP | CON | FOR | AGI | DEX | VUE |
      |---|---|---|---|---|---|---|
      | 11 | 9 | 12 | 13 | 11 | 10 | 10 |
      OUÏE ODO VOL INT EMP SAN RÊV CHA
      10 10 9 8 9 14 10 11
      Vie : 12 ; Endurance : 23 ; +dom : +1 ; Protection : 2 (cuir souple)
      Épée dragonne : niv. +3, init. 9, +dom +4
      Équipement : corde (10 m), 3 torches. Bourse : 3 sols et 20 deniers`)
    expect(warnings).toEqual(['Not understood: “SAN 14”.'])
    expect(character).toMatchObject({
      characteristics: person(11, 9, 12, 13, 11, 10, 10, 10, 10, 9, 8, 9, 10, 11),
      ...{ skills: { sword1: 3 }, armour: { kind: 'softLeather' }, purse: 320 },
    })
    expect(Object.values(character.items)).toMatchObject([{ kind: 'rope' }, { kind: 'torch', quantity: 3 }])
  })

  it('reads a column of names, then a column of figures', () => {
    const text =
      'Chien\nTAILLE\nCONSTITUTION\nFORCE\nPERCEPTION\nVOLONTÉ\nRÊVE\n07\n11\n10\n13\n9\n12\nVie 9\nEndurance 20\nCrocs 12 +2 8 +1'
    expect(read(text)).toMatchObject({
      character: {
        characteristics: beast(7, 11, 10, 13, 9, 12),
        skills: { skill: { name: 'Crocs', score: 12, level: 2, damage: 1 } },
      },
      warnings: [],
    })
  })

  it('takes nothing from a table that lacks a figure', () => {
    const { character, warnings } = read('Chien\nPERCEPTION 13\nTAILLE CONSTITUTION FORCE\n7 11')
    expect(character.characteristics).toEqual(beast(10, 10, 10, 13, 10, 10))
    expect(warnings[0]).toBe('Not understood: “TAILLE CONSTITUTION FORCE 7 11”.')
  })

  it('RDD-67: reads an entity, and says so if the block does not', () => {
    const figures =
      'TAILLE 14 RÊVE 15 Niveau +3\nEndurance 29 Vitesse 12/24 +dom +2\nÉtreinte 15 niv +3 init 10 +dom +4'
    expect(read(`Le Noyeur\nEntité de cauchemar non incarnée\n${figures}`)).toMatchObject({
      character: {
        nature: 'disembodied',
        level: null,
        endurance: 29,
        speed: '12/24',
        skills: { skill: { damage: 2 } },
      },
      warnings: [],
    })
    expect(read(`Le Noyeur\n${figures}`).warnings).toEqual([
      expect.stringMatching(/^Since it does not say, .*ncarnate/),
    ])
  })

  it.each([
    ['Vie 15', 'Vie: the text says 15, but the rules give 10, which is kept.'],
    ['Dérobée 12', 'Dérobée: the text says 12, but the rules give 10, which is kept.'],
    ['Dague niv +2 init 9 +dom +1', 'Dague, init: the text says 9, but the rules give 7, which is kept.'],
    ['Dague niv +2 init 7 +dom +3', 'Dague, +dmg: the text says +3, but the rules give +1, which is kept.'],
    ['Cuir souple, Protection 3', 'Protection: the text says 3, but the rules give 2, which is kept.'],
    ['FORCE 12', '“FORCE 12” contradicts “FOR 10”, which is kept.'],
    ['Escalade +75', expect.stringMatching(/^“Escalade \+75” is left out: .*50/)],
    ['Épée longue niv +3', '“Épée longue niv +3” is read as: Dragon sword.'],
    ['PERCEPTION 12', 'Not understood: “PERCEPTION 12”.'],
    ['Il fuit dès qu’il est blessé, en criant.', 'Not understood: “Il fuit dès qu’il est blessé, en criant”.'],
  ])('does not let %j pass in silence', (line, warning) => {
    expect(read(`Garde\n${ordinary}\n${line}`).warnings).toEqual([warning])
  })

  it('reads a decimal comma before another comma', () => {
    const { character } = read(`Garde\n${ordinary}\nÉquipement : fiole enc 0,06, savon enc 0,1`)
    expect(Object.values(character.items).map(({ encumbrance }) => encumbrance)).toEqual([0.06, 0.1])
  })

  it('says what is missing', () => {
    expect(read(ordinary.replace('VUE 10 ', '')).warnings).toEqual([
      'A name is missing, on the first line.',
      'Not in the text, so left at its default: Sight.',
    ])
  })
})

describe('R.E.D.O.N.', async () => {
  const { read } = await readerOf('redon')
  const rated = (...figures) =>
    named('courage intelligence charisma dexterity strength wisdom constitution perception', figures)

  it('reads columns', () => {
    const block = read(`Gork, chef gobelin
      Courage : 11   Intelligence : 8   Charisme : 7   Adresse : 12
      Force : 11   Sagesse : 7   Constitution : 10   Perception : 12
      Énergie vitale : 18   Attaque : 10   Parade : 7
      Protection : 3 (veste de cuir)   Points d'impact : 1D+3 (sabre)
      Aptitudes : Pistage II, Escalade III (métier), Dressage I (loups)
      Trésor : 12 PO`)
    expect(block).toMatchObject({
      character: {
        ...{
          name: 'Gork, chef gobelin',
          qualities: rated(11, 8, 7, 12, 11, 7, 10, 12),
          baseLife: 18,
          attack: 10,
          parry: 7,
        },
        ...{ equipped: { main: 'sabre', armour: 'leather' }, naturalProtection: 0, purse: 12 },
        skills: {
          tracking: { degree: 2 },
          climbing: { degree: 3, professional: true },
          animalTraining: { subject: 'loups' },
        },
      },
      warnings: [],
    })
  })

  it('reads a beast on one line, and reports an impact that its claws do not have', () => {
    const text =
      'Ours. COU 15, INT 3, CHA 5, ADR 9, FOR 12, SAG 4, CON 17, PER 13. EV 60, AT/PRD 11/5, PR 2, PI 3D6. Griffes. 2,50 m, 400 kg.'
    expect(read(text)).toMatchObject({
      character: {
        qualities: rated(15, 3, 5, 9, 12, 4, 17, 13),
        attack: 11,
        parry: 5,
        naturalProtection: 2,
        heightCm: 250,
        weightKg: 400,
      },
      warnings: [
        '“PR 2” is read as: Natural protection.',
        'PI: the text says 3D6, but the rules give 2D6+1, which is kept.',
      ],
    })
  })

  it('reads who someone is, after their name', () => {
    const text =
      'Brunehilde (Amazone, Guerrier niveau 4)\nCO 13 IN 10 CH 12 AD 13 FO 14 SA 9 CN 12 PE 11\nEV 42 AT 13 PRD 10\nÉpée +1 (1D6+5), casque'
    expect(read(text)).toMatchObject({
      character: {
        name: 'Brunehilde',
        race: 'amazon',
        profession: 'warrior',
        level: 4,
        helmet: true,
        belongings: { sword: { magic: 1 } },
      },
      warnings: [],
    })
  })
})

describe('R.E.D.O.N., where an armour is called « Armure »', async () => {
  const { read } = await readerOf('redon')
  const worn = (line) =>
    Object.values(read(`Grobb\nCOU 13 INT 8 FO 15\n${line}`).character.belongings).map(({ type }) => type)

  it('takes the word for a heading before a colon, and for the armour elsewhere', () => {
    expect(worn('Armure : cotte de mailles')).toEqual(['mail'])
    expect(worn('Armure : aucune')).toEqual([])
    expect(worn('Porte : Armure')).toHaveLength(1)
    expect(worn('Armure : armure')).toEqual(worn('Porte : Armure'))
  })

  it('gives nothing that the block denies', () => {
    const { character, warnings } = read('Grobb\nCOU 13 INT 8 FO 15\nCasque : non\nBouclier : aucun')
    expect([character.helmet, character.belongings]).toEqual([false, {}])
    expect(warnings).toContain('Not understood: “Casque : non”.')
  })
})

it('spells out the ligatures of a PDF in a name', async () => {
  const { read } = await readerOf('sans-des')
  expect(read('Griﬀon d’Oriﬂamme\nForce 9, Endurance 8').character.name).toBe('Griffon d’Oriflamme')
})

describe('Lyonesse', async () => {
  const { read } = await readerOf('lyonesse')

  it('tells the aptitude « Épée » from the weapon', () => {
    const block = read(`Sire Aldric
      Force d8, Adresse d6, Résistance d8, Mouvement d4-1, Perception D6
      Combat d4, Épée d12, Fauconnerie d6
      Ressources : Corps 3, Esprit 1, Cœur 2
      Armes : épée (d10), bouclier, arc
      Armure : acier (d10)`)
    expect(block).toMatchObject({
      character: {
        aptitudes: {
          strength: { rank: 4 },
          movement: { rank: 1 },
          perception: { rank: 3 },
          combat: { rank: 2 },
          sword: { rank: 6 },
        },
        resources: { body: 3, wits: 1, heart: 2 },
        equipment: { main: 'sword', off: 'shield', armour: 'steel', missiles: ['arrow'] },
      },
      warnings: ['Not understood: “Fauconnerie d6”.'],
    })
  })

  it('reports a die that is not on the ladder, and one that is not the list’s', () => {
    expect(read('Troll\nFOR d10 / ADR d4 / RES d12 / MOUV d6 / PER d7\nArmure de cuir d6').warnings).toEqual([
      'Not understood: “PER d7”.',
      'Armure de cuir: the text says d6, but the rules give d4, which is kept.',
      'Not in the text, so left at its default: Perception.',
    ])
  })
})

describe('Les Terres Indécises', async () => {
  const { read } = await readerOf('terres-indecises')

  it('reads dashes as separators, armour by zone, and a free skill', () => {
    const block = read(`Capitaine Barbe-Grise (nain)
      Puissance 3 - Vitalité 2 - Initiative 1 - Adresse 2 - Esprit 1
      Compétences : Mêlée 3, Tir 2, Navigation 2
      Aptitudes : Dur à cuire
      Armes : tromblache, pistolet (2 coups), sabre
      Armure : maille (torse, épaules), plaque (tête)
      Destin 3, 2 potions de soin, 15 pièces`)
    expect(block).toMatchObject({
      character: {
        ...{ name: 'Capitaine Barbe-Grise', race: 'dwarf', aptitudes: ['toughAsNails'], maxDestiny: 3, purse: 15 },
        characteristics: named('power vitality initiative deftness wits', [3, 2, 1, 2, 1]),
        ...{ skills: { melee: 3, shooting: 2 }, ownSkills: { skill: { name: 'Navigation', level: 2 } } },
        ...{ wielded: 'tromblache', weapons: { pistol: { capacity: 2 } }, belongings: { healing: { count: 2 } } },
        armour: { torso: 'mail', shoulders: 'mail', head: 'plate' },
      },
      warnings: ['“Navigation 2” is read as: a free skill, which goes with Wits.', 'Not understood: “sabre”.'],
    })
  })
})

describe('Sans dés', async () => {
  const { read } = await readerOf('sans-des')
  const rated = (...figures) =>
    named('strength endurance constitution intelligence willpower knowledge agility speed precision', figures)

  it('reads a row of names over a row of figures', () => {
    expect(
      read('Ogre\nFOR END CON INT VOL SAV AGI RAP PRÉ\n16 14 13 3 4 2 3 4 3\nMana 12\nGourdin (+4), armure de cuir'),
    ).toMatchObject({
      character: {
        characteristics: rated(16, 14, 13, 3, 4, 2, 3, 4, 3),
        belongings: { club: { weapon: 'club' }, leather: { armour: 'leather' } },
      },
      warnings: ['Mana: the text says 12, but the rules give 9, which is kept.'],
    })
  })

  it('reads groups and bullets', () => {
    const block = read(`Nom : Ysolde
      Physique : Force 5, Endurance 6, Constitution 6
      Mental : Intelligence 12, Volonté 9, Savoir 9
      Adresse : Agilité 7, Rapidité 6, Précision 5
      Sorts : boule de feu, téléportation
      Équipement :
      - épée courte
      - 2 dagues
      - 30 pièces d'or`)
    expect(block).toMatchObject({
      character: {
        ...{
          name: 'Ysolde',
          characteristics: rated(5, 6, 6, 12, 9, 9, 7, 6, 5),
          spells: { fireball: true },
          purse: 30,
        },
        belongings: { oneHanded: { name: 'épée courte', weapon: 'oneHanded' }, dagger: { weapon: 'dagger', count: 2 } },
      },
      warnings: ['Not understood: “téléportation”.', '“épée courte” is read as: One-handed weapon.'],
    })
  })
})

describe.each(gameIds)('any text, in %s', async (id) => {
  const { game, reader, read } = await readerOf(id)
  const blocks = Object.values(game.sheet.templates).map((sheet) =>
    reader.print(game.sheet.schema.parse({ ...sheet, id: 'x', name: 'Garde' }), 'fr'),
  )

  it('is no stat block without a characteristic, or past the limit', () => {
    expect(read('Il était une fois 3 brigands.')).toEqual({
      character: undefined,
      warnings: [expect.stringContaining('does not give')],
    })
    expect(read(blocks[0].repeat(400))).toEqual({ character: undefined, warnings: [expect.stringContaining('20,000')] })
  })

  it('gives a valid sheet or none, however it is jumbled', () => {
    const odd = [
      '(',
      ')',
      '«',
      '"',
      '×',
      '-',
      '|',
      ':',
      '\n',
      '\t',
      '0',
      '99999999999',
      '7,5',
      '-3',
      'd0',
      '__proto__',
      'constructor',
    ]
    const words = fc.oneof(fc.constantFrom(...blocks.join(' ').split(/[ \n]/)), fc.constantFrom(...odd))
    const property = fc.property(
      fc.constantFrom(...blocks),
      fc.array(words, { maxLength: 40, size: 'max' }),
      (block, jumble) => {
        const { character } = read(`${block.slice(0, 60)} ${jumble.join(' ')}`)
        if (character) expect(game.sheet.schema.parse(character)).toEqual(character)
      },
    )
    fc.assert(property, { seed: 20, numRuns: 80 })
  })
})
