import { describe, expect, it } from 'vitest'
import { gameIds } from '../../src/games/index.ts'
import { testKit } from '../../src/games/testing.ts'
import { listsOf } from '../../src/table/campaign/lists/lists.ts'
import { readerOf } from './testing.ts'

/** A table with one character, whose block is retyped and sent as the screen sends it. */
async function edited(id, sheet, retype) {
  const { game, reader } = await readerOf(id)
  const t = (await testKit(game)).testTable({ ann: sheet }, { seed: 1 })
  const { character, warnings } = reader.edit(t.sheet('ann'), retype(reader.print(t.sheet('ann'), 'fr')), 'fr')
  t.live('setFigures', { who: 'ann', sheet: character })
  return { sheet: t.sheet('ann'), warnings }
}

describe('a sheet that is edited through its block', () => {
  it('keeps its wounds, experience and wear, while life follows its maximum', async () => {
    const given = {
      ...{
        template: 'brigand',
        role: 'ally',
        life: 8,
        wounds: { cut: { grade: 'light' } },
        xp: { dodge: 7 },
        stress: 12,
      },
      weapons: { knife: { kind: 'dagger', name: 'Mordante', resistance: 3 } },
      armour: { kind: 'softLeather', wear: 6 },
    }
    const { sheet } = await edited('reve-de-dragon', given, (text) =>
      text
        .replace('Constitution 11', 'Constitution 15')
        .replace('Esquive +1', 'Esquive +4')
        .replace(/Épée demi-dragonne.*\n/, 'Fronde\n'),
    )
    expect(sheet).toMatchObject({
      ...{
        role: 'ally',
        life: 10,
        full: { life: 13 },
        wounds: { cut: { grade: 'light' } },
        xp: { dodge: 7 },
        stress: 12,
      },
      ...{ characteristics: { constitution: 15 }, skills: { dodge: 4 }, armour: { wear: 6 } },
      weapons: { knife: { name: 'Mordante', resistance: 3 } },
    })
    expect(Object.keys(sheet.weapons).sort()).toEqual(['dagger', 'knife', 'sling'])
  })

  it('takes the figures of another armour, and none of the old one’s wear', async () => {
    const given = { template: 'brigand', armour: { kind: 'softLeather', wear: 6, degraded: 1 } }
    const { sheet } = await edited('reve-de-dragon', given, (text) =>
      text.replace('Protection 2, Cuir souple', 'Mailles'),
    )
    expect(sheet.armour).toMatchObject({ kind: 'mail', protection: 5, wear: 0, degraded: 0 })
  })

  it('gives someone unhurt their new life, and leaves the wounded theirs', async () => {
    const stronger = (text) => text.replace('Énergie vitale 22', 'Énergie vitale 40')
    expect((await edited('redon', { template: 'brigand' }, stronger)).sheet.life).toBe(40)
    expect((await edited('redon', { template: 'brigand', life: 15 }, stronger)).sheet).toMatchObject({
      baseLife: 40,
      life: 15,
    })
  })

  it('keeps the ticks of an aptitude whose die changes', async () => {
    const given = { template: 'guard', aptitudes: { sword: { rank: 3, ticks: 2 } } }
    const { sheet } = await edited('lyonesse', given, (text) => text.replace('Épée d6', 'Épée d10'))
    expect(sheet.aptitudes.sword).toEqual({ rank: 5, ticks: 2 })
  })

  it('keeps its texts, and the weapon that it holds', async () => {
    const given = { template: 'pirate', wielded: 'pistol', description: 'Un œil de verre.', state: 'wounded' }
    const { sheet } = await edited('terres-indecises', given, (text) => text.replace('Puissance 1', 'Puissance 2'))
    expect(sheet).toMatchObject({
      characteristics: { power: 2 },
      wielded: 'pistol',
      description: 'Un œil de verre.',
      state: 'wounded',
    })
  })

  it('loses what is deleted from the text', async () => {
    const { sheet } = await edited('sans-des', { template: 'sorcerer', wounds: 4 }, (text) =>
      text.replace(/\nArmes.*/, '').replace('Boule de feu, ', ''),
    )
    expect([sheet.belongings, sheet.spells, sheet.wounds]).toEqual([{}, { fear: true }, 4])
  })
})

describe.each(gameIds)('the lists of foes of %s', async (id) => {
  const { game, reader, context } = await readerOf(id)
  const sheetOf = (list, entry) => game.sheet.schema.parse({ ...list.sheetOf(entry), id: 'x', name: 'Bête' })

  it('take back each of their entries from its block', () => {
    for (const list of listsOf(game).filter(({ sheetOf }) => sheetOf)) {
      for (const [, listed] of list.offered(context)) {
        const text = reader.print(sheetOf(list, listed), 'fr')
        const { entry, warnings } = reader.entry(list, reader.read(text, 'fr').character, 'fr')
        expect([entry.name, reader.print(sheetOf(list, entry), 'fr'), warnings]).toEqual(['Bête', text, []])
      }
    }
  })
})

it('says what a list of creatures cannot hold', async () => {
  const entryIn = async (id, kind, text) => {
    const { game, reader } = await readerOf(id)
    return reader.entry(
      game.content.find((list) => list.kind === kind),
      reader.read(text, 'en').character,
      'en',
    )
  }
  expect((await entryIn('lyonesse', 'creature', 'Troll\nForce d10\nArmes : masse, bouclier')).warnings).toMatchObject([
    { message: expect.stringContaining('does not keep: Shield (off hand)') },
  ])
  const person = await entryIn('reve-de-dragon', 'creature', 'Garde\nTAILLE 12, AGILITÉ 11')
  expect(person).toMatchObject({ entry: undefined, warnings: [{ kind: 'refused' }] })
  const beast = await entryIn('reve-de-dragon', 'entity', 'Chien\nTAILLE 7, FORCE 10, PERCEPTION 12')
  expect(beast.entry).toBeUndefined()
})
