// What an actor brings must be usable, and nothing of it is lost in silence.
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { armsOf } from '../../src/games/reve-de-dragon/fight/arms.ts'
import { game } from '../../src/games/reve-de-dragon/index.ts'
import { like, tableOf } from '../../src/games/reve-de-dragon/testing.ts'
import { DAY } from '../../src/games/reve-de-dragon/time/calendar.ts'
import { readCharacterFile } from '../../src/table/files/character-file.ts'
import { fixtures, worded } from './testing.ts'

const loss = (name) => JSON.parse(readFileSync(`${fixtures}/losses/${name}.json`, 'utf8'))

async function read(document) {
  const { character, warnings, notes, secret } = await readCharacterFile(JSON.stringify(document), [game], 'en')
  const { id: _id, ...sheet } = character
  return { sheet, notes, secret, warnings: warnings.map(worded) }
}

/** Someone with 10 everywhere, who has these items and these other fields. */
function holding(items, system = {}) {
  const actor = loss('skill-with-speciality-dropped')
  const given = items.map(([type, name, system]) => ({ type, name, system }))
  return read({ ...actor, system: { ...actor.system, ...system }, items: [actor.items[0], ...given] })
}

describe('belongings', () => {
  it('RDD-32 a thrown weapon has no resistance, and is in hand', async () => {
    const { sheet, warnings } = await read(loss('thrown-weapon-arrives-broken'))
    expect(sheet).toMatchObject({
      weapons: { throwingSpear: { resistance: null, group: 'none' } },
      hands: { main: 'throwingSpear' },
    })
    expect(armsOf(sheet).map(({ skill }) => skill)).toEqual(['spear', 'javelin', 'unarmed'])
    expect(warnings).toEqual([])
  })

  it('RDD-65 rations are eaten and water is drunk', async () => {
    const t = tableOf(
      { a: (await read(loss('food-and-arrows-inert'))).sheet },
      { settings: { provisions: true }, seed: 1 },
    )
    t.advance(DAY, null)
    // Size 10 needs 3 points of each. There were 12 of food, and 20 × 0.1 of water is 40 half-measures.
    const { items, privation } = t.sheet('a')
    expect([items.food.quantity + items.food2.quantity, items.water.quantity, privation]).toEqual([9, 34, 0])
  })

  it('RDD-32 arrows are shot', async () => {
    const { items } = (await read(loss('food-and-arrows-inert'))).sheet
    const t = tableOf({ a: like({ items, weapons: { bow: 'bow' } }), b: like() }, { seed: 1 })
    t.send('startFight', { sides: { left: ['a'], right: ['b'] } })
    t.send('declare', { who: 'b', intention: 'none' })
    t.send('declare', { who: 'a', intention: 'fight', weapon: 'bow', grip: 'ranged', target: 'b' })
    t.send('beginRound')
    t.send('attack', { who: 'a' }, null)
    expect(t.sheet('a').items.arrow.quantity).toBe(11)
  })

  it('RDD-65 counts food by the point, at the same weight, and leaves wine alone', async () => {
    const { sheet } = await holding([
      ['nourritureboisson', 'Miel', { sust: 2, quantite: 3, encombrement: 0.1 }],
      ['nourritureboisson', 'Vin', { desaltere: 0.6, alcoolise: true, quantite: 2, encombrement: 0.1 }],
    ])
    expect(Object.values(sheet.items)).toMatchObject([{ kind: 'food', quantity: 6, encumbrance: 0.05 }, { kind: null }])
  })

  it('RDD-55 a herb, which has no encumbrance, brews', async () => {
    const t = tableOf({ a: (await read(loss('herb-without-encumbrance-dropped'))).sheet })
    t.send('brewPotion', { who: 'a', herb: 'ortigal', id: 'vial' })
    // A decoction of level 4 takes 12 − 4 sprigs.
    expect(t.sheet('a')).toMatchObject({ items: { ortigal: { quantity: 12 } }, potions: { vial: { bonus: 4 } } })
  })

  it('RDD-54 a herb of rest does not heal, whatever its name', async () => {
    const { sheet } = await holding([['herbe', 'Ortigal rose', { categorie: 'Repos', niveau: 3, quantite: 5 }]])
    expect(sheet.items).toMatchObject({ item: { kind: null, name: 'Ortigal rose', quantity: 5 } })
  })

  it('RDD-33 armour that was not worn can be put on', async () => {
    const t = tableOf({ a: (await read(loss('unworn-armour-cannot-be-put-on'))).sheet })
    t.send('changeArmour', { who: 'a', armour: 'softLeather' })
    expect(t.sheet('a').armour).toMatchObject({ kind: 'softLeather', protection: 2 })
  })

  it('RDD-56, RDD-57 decoctions and remedies keep their use', async () => {
    const { sheet } = await holding([
      ['munition', 'Décoction de méritoine', { quantite: 1, encombrement: 0.1 }],
      ['potion', 'Fiole', { categorie: 'SoinEnchante', herbe: 'Murus', herbebonus: 7, pr: 3, prpermanent: true }],
      ['potion', 'Perles de Bjwal', { categorie: 'Alchimie', quantite: 2 }],
    ])
    expect(Object.values(sheet.potions)).toEqual([
      { herb: 'meritoine', bonus: 3, stored: 0, sealed: false, permanent: false },
      { herb: 'murus', bonus: 7, stored: 3, sealed: true, permanent: true },
    ])
    expect(sheet.items.item).toMatchObject({ kind: 'bjwalPearl', quantity: 2 })
  })

  it('counts a coin whose worth is only in its name', async () => {
    expect((await holding([['monnaie', 'Argent (1 sol)', { quantite: 3, valeur_deniers: null }]])).sheet.purse).toBe(
      300,
    )
  })
})

describe('skills, tasks and spells', () => {
  it('RDD-09 a speciality is its skill, and is noted', async () => {
    expect(await read(loss('skill-with-speciality-dropped'))).toMatchObject({
      sheet: { skills: { music: 3 } },
      notes: 'Musique (viole): 3',
      warnings: [],
    })
  })

  it('RDD-09 takes the best of several specialities', async () => {
    const music = (name, niveau) => ['competence', name, { niveau }]
    const { sheet, notes } = await holding([
      music('Musique', -8),
      music('Musique (luth)', 1),
      music('Musique (cor)', 4),
    ])
    expect([sheet.skills.music, notes]).toEqual([4, 'Musique (cor): 4\n\nMusique (luth): 1'])
  })

  it('RDD-05 a task goes on where it was', async () => {
    const task = { carac: 'odoratgout', competence: 'Cuisine', periodicite: '10 minutes', difficulte: -2, fatigue: 1 }
    const { sheet } = await holding([['tache', 'Civet', { ...task, points_de_tache: 6, points_de_tache_courant: 2 }]])
    expect(sheet.tasks.task).toEqual({
      name: 'Civet',
      score: 'smellTaste',
      skill: 'cooking',
      difficulty: -2,
      period: 600,
      fatigue: 1,
      target: 6,
      points: 2,
    })
  })

  it('RDD-61 a spell of several paths takes the best known that it allows', async () => {
    const { sheet } = await holding([
      ['competence', 'Voie d’Hypnos', { niveau: 3 }],
      ['competence', 'Voie de Thanatos', { niveau: 5 }],
      ['sort', 'Lecture d’aura', { draconic: 'oniros' }],
      ['sort', 'Annulation de magie', { draconic: 'oniros' }],
    ])
    expect(Object.values(sheet.spells).map(({ own }) => [own.path, ...own.otherPaths])).toEqual([
      ['oniros', 'hypnos', 'narcos', 'thanatos'],
      ['oniros', 'hypnos', 'narcos'],
    ])
  })
})

describe('texts', () => {
  it('keeps the biography, the notes and every text, and what is for the GM apart', async () => {
    const long = 'Très long. '.repeat(400).trim()
    const { sheet, notes, secret } = await holding(
      [
        ['sort', 'Nuit', { draconic: 'hypnos', description: `<p>${long}</p>`, descriptionmj: '<p>Elle ment.</p>' }],
        ['sort', 'Permanence *', { description: '<p>Pour <em>toujours</em>.</p>' }],
        ['queue', 'Fringale', { description: '<p>Manger.</p>' }],
        ['objet', 'Clef', { description: '<p>En os.</p>' }],
        ['chant', 'La berceuse', { niveau: 2 }],
        ['poison', 'Venin lent', { active: true, malignite: 3 }],
      ],
      {
        yeux: 'verts',
        biographie: '<p>N&eacute;e un soir.</p><section class="secret"><p>Volée.</p></section>',
        notes: 'Doit 3 sols.\nÀ Nim.',
        notesmj: 'Notes du MJ',
      },
    )
    expect(sheet.spells.spell.own.effect).toBe(long)
    expect(sheet.spells.permanence.own).toMatchObject({ onPotion: 'fix', effect: 'Pour *toujours*.' })
    expect(sheet.marks.mark.effect).toBe('Manger.')
    expect(notes).toBe(
      '- Eyes: verts\n\nNée un soir.\n\nDoit 3 sols.  \nÀ Nim.\n\nClef\nEn os.\n\nLa berceuse\n- Level: 2',
    )
    expect(secret).toBe('Volée.\n\nNuit\nElle ment.\n\nVenin lent\n- Malignity: 3')
  })
})

describe('health', () => {
  it('RDD-42 reads the wounds that later versions keep as items', async () => {
    const wound = (gravite, more) => ['blessure', 'Blessure', { gravite, ...more }]
    const { sheet, warnings } = await holding([
      wound(0),
      wound('2'),
      wound(4, { premierssoins: { done: true, bonus: 1 }, localisation: 'Ventre' }),
    ])
    expect(Object.values(sheet.wounds)).toMatchObject([
      { grade: 'light', firstAid: false },
      { grade: 'serious', location: 'belly', firstAid: true, fullCare: false },
    ])
    expect(warnings).toEqual([expect.stringContaining('Light wound (1)'), expect.stringContaining('Serious wound (1)')])
  })

  it.each(['blessure', 'plaie'])('never takes for unhurt someone with a %s that it cannot read', async (type) => {
    const { warnings, secret } = await holding([[type, 'Entaille', { profondeur: 3 }]])
    expect(warnings).toEqual([expect.stringContaining('Entaille. They may be wounds')])
    expect(secret).toContain(warnings[0])
  })
})

describe('RDD-67 creatures and entities', () => {
  it('keeps a Size of 33', async () => {
    const { sheet, warnings } = await read(loss('creature-size-33-clamped'))
    expect([sheet.characteristics.size, warnings]).toEqual([33, ['This creature has no attack.']])
  })

  it('reads an entity, whose endurance is its Size and its Dream', async () => {
    expect((await read(loss('entity-refused'))).sheet).toMatchObject({
      nature: 'incarnate',
      role: 'foe',
      endurance: 22,
    })
  })

  it('does not destroy one that has no body, nor have it strike with its possession', async () => {
    const system = {
      definition: { typeentite: 'nonincarne' },
      carac: { taille: { value: '0' }, reve: { value: '14' }, niveau: { value: '+2' } },
      sante: { endurance: { value: 0, max: 0 } },
    }
    const items = [
      {
        name: 'Possession',
        type: 'competencecreature',
        system: { carac_value: 14, niveau: 2, iscombat: true, ispossession: true },
      },
    ]
    const t = tableOf({ a: (await read({ name: 'Effroi', type: 'entite', system, items })).sheet })
    expect(t.sheet('a')).toMatchObject({
      nature: 'disembodied',
      level: 2,
      dead: false,
      skills: { possession: { kind: 'possession', score: 14, damage: null } },
    })
  })

  it('gives average figures to a beast that has none, and says so', async () => {
    const { sheet, warnings } = await read({
      name: 'Ombre',
      type: 'creature',
      system: { carac: { reve: { value: '-' } } },
    })
    expect(sheet).toMatchObject({ characteristics: { size: 10, dream: 10 }, maxLife: 10, maxEndurance: 20 })
    expect(warnings[0]).toBe(
      'The file does not give Size, Constitution, Strength, Perception, Will, Dream: 10 stands in.',
    )
  })

  it('keeps what a beast carries, and knows a dodge by any name', async () => {
    const items = [
      { name: 'Esquive (eau)', type: 'competencecreature', system: { carac_value: 9, niveau: 3 } },
      {
        name: 'Coup de queue',
        type: 'competencecreature',
        system: { carac_value: 9, categorie: 'naturelle', dommages: 2 },
      },
      { name: 'Bât', type: 'conteneur', system: { encombrement: 2 } },
    ]
    expect((await read({ ...loss('creature-size-33-clamped'), items })).sheet).toMatchObject({
      skills: { dodge: { kind: 'dodge', name: 'Esquive (eau)' }, attack: { damage: 2 } },
      items: { item: { name: 'Bât' } },
    })
  })
})

it('names a pack for what it is', async () => {
  const text = readFileSync(`${fixtures}/losses/pack-two-actors.db`, 'utf8')
  await expect(readCharacterFile(text, [game])).rejects.toMatchObject({ code: 'fileFoundryPack' })
})
