import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { armsOf } from '../../src/games/reve-de-dragon/fight/arms.ts'
import { isBroken } from '../../src/games/reve-de-dragon/gear/belongings.ts'
import { cells } from '../../src/games/reve-de-dragon/magic/dreamlands/map.ts'
import { spellList, suits } from '../../src/games/reve-de-dragon/magic/spells/spells.ts'
import { beastSheet } from '../../src/games/reve-de-dragon/sheet/bestiary.ts'
import { dreaming, like, tableOf } from '../../src/games/reve-de-dragon/testing.ts'
import { campaign, converted, filesIn, samples } from './testing.ts'

const folder = join(samples, 'foundry-system')
const read = existsSync(folder) && (await converted(await filesIn(folder)))

describe.skipIf(!read)('the real packs', () => {
  const documents = () =>
    readdirSync(join(folder, 'packs'))
      .flatMap((name) =>
        readFileSync(join(folder, 'packs', name), 'utf8')
          .trim()
          .split('\n'),
      )
      .map((line) => JSON.parse(line))

  it('arrive or are accounted for, document by document', () => {
    const count = (kind) => read.pieces.filter((piece) => piece.kind === kind).length
    expect(read.pieces.length + read.skipped.length).toBe(documents().length)
    expect(['spell', 'creature', 'entity', 'template', 'vehicle', 'ailment', 'page'].map(count)).toEqual([
      138, 39, 14, 12, 9, 28, 8,
    ])
    expect(['recipe', 'dish', 'game', 'performance'].map(count)).toEqual([19, 6, 9, 34])
    expect(count('head') + count('tail') + count('breath')).toBe(126)
    expect(
      read.skipped.filter(
        (line) => !/skill already|its creature|already counted|First aid|twice|takes its place/.test(line),
      ),
    ).toEqual([])
    const { bring } = campaign()
    bring(read.bundle)
    expect(bring(read.bundle).counts).toMatchObject({ added: 0, updated: 0, kept: 0 })
  })

  it('RDD-61 hold spells that can all be cast', () => {
    const { content } = read.bundle
    // The three rituals that the game has bring only their text.
    const cast = Object.keys(content.spell).filter((id) => {
      const spell = spellList.get({ content }, id)
      const sheet = { spells: { [id]: {} }, skills: { [spell.path]: 12 }, dreamPoints: 30 }
      const t = tableOf({
        a: dreaming(
          cells.find((cell) => suits(spell, cell)),
          sheet,
        ),
      })
      t.send('importContent', { content: { spell: { [id]: content.spell[id] } } })
      t.send('cast', { who: 'a', spell: id }, [30])
      return t.sheet('a').dreamPoints === 30 - spell.cost
    })
    expect(cast).toHaveLength(138)
  })

  it('RDD-69 RDD-73 RDD-74 hold meditations, marks that act, and the bad encounters', () => {
    const { content } = read.bundle
    const acting = (kind) => Object.keys(content[kind]).filter((id) => content[kind][id].entry.acts)
    const onMap = (kind) => acting(kind).filter((id) => !content[kind][id].entry.acts.noXp)
    // Each of the six tails is also a shadow.
    expect(['head', 'tail', 'breath'].map((kind) => onMap(kind).length)).toEqual([9, 12, 10])
    expect(read.listings('meditation')).toHaveLength(7)
    // All are the game's own, with the same figures.
    expect(read.listings('encounter').filter(({ entry }) => entry)).toEqual([])
    expect(Object.keys(content.encounter)).toEqual(expect.arrayContaining(['madFerryman', 'redWhirl']))
    for (const kind of ['head', 'tail', 'breath']) {
      const t = tableOf({ a: dreaming('A1') }, { seed: 1 })
      t.send('importContent', { content: { [kind]: content[kind] } })
      for (const entry of onMap(kind))
        expect(t.send('giveMark', { who: 'a', kind, entry }, null).reported).toContain('markNamed')
    }
  })

  it('RDD-67 hold creatures and entities that all fight, with every attack that they have', () => {
    const unarmed = []
    for (const { entry } of [...read.listings('creature'), ...read.listings('entity')]) {
      const line = () => {
        const t = tableOf({ a: beastSheet(entry), b: like() }, { seed: 1 })
        t.send('startFight', { sides: { left: ['a'], right: ['b'] } })
        t.send('declare', { who: 'b', intention: 'none' })
        return t
      }
      const arms = armsOf(line().sheet('a'))
      if (arms.length === 0) unarmed.push(entry.name)
      for (const { weapon } of arms) {
        const t = line()
        t.send('declare', { who: 'a', intention: 'fight', weapon, target: 'b' })
        t.send('beginRound')
        expect(t.send('attack', { who: 'a' }, null).rolls.length, entry.name).toBeGreaterThan(0)
      }
    }
    // The packs give these no blow to strike: the last four only possess.
    expect(unarmed).toEqual(['Félorn', 'Grincette', 'Oiseau-oracle', 'Bêtise', 'Désespoir', 'Haine', 'Peur'])
  })

  it('RDD-75 hold four entities that possess, at 14 and +2', () => {
    const bodiless = read.listings('entity').filter(({ entry }) => entry.nature === 'disembodied')
    const chances = bodiless.map(({ entry }) => {
      const t = tableOf({ a: beastSheet(entry), b: like() }, { seed: 1 })
      t.startFight('a', 'b')
      t.send('declare', { who: 'b', intention: 'none' })
      t.send('beginRound', {}, null)
      if (t.fight().turn === 'b') t.send('pass', { who: 'b' })
      return t.send('possess', { who: 'a' }, [90]).targets[0]
    })
    expect(chances).toEqual([84, 84, 84, 84])
  })

  it('RDD-82 hold a tarot of 10 good cards, 10 bad and 1 neutral', () => {
    const count = (aspect) => read.listings('tarot').filter(({ entry }) => entry.aspect === aspect).length
    expect(['good', 'bad', 'neutral'].map(count)).toEqual([10, 10, 1])
  })

  it('hold travellers who lose no skill, no spell, no belonging and no weight', () => {
    const sum = (values) => values.reduce((total, value) => total + value, 0)
    for (const { name, items } of documents().filter(({ type }) => type === 'personnage')) {
      const { sheet } = read.bundle.content.template[read.idOf('template', name)].entry
      const of = (type) => items.filter((item) => item.type === type)
      const [weapons, luggage, suits] = [
        sheet.weapons,
        sheet.items,
        { ...sheet.spareArmour, ...(sheet.armour && { worn: sheet.armour }) },
      ].map(Object.values)
      const things = items.filter(({ type }) => !['competence', 'sort', 'tete', 'monnaie'].includes(type))
      const weighed = things.filter((item) => !item.name.startsWith('Décoction'))
      const weightOf = ({ system, data = system }) => (data.quantite ?? 1) * (data.encombrement ?? 0)
      expect(Object.values(sheet.skills).sort(), name).toEqual(
        of('competence')
          .map(({ system, data = system }) => Number(data.niveau))
          .sort(),
      )
      expect(Object.keys(sheet.spells), name).toHaveLength(of('sort').length)
      expect(weapons.length + luggage.length + suits.length + Object.keys(sheet.potions).length, name).toBe(
        things.length,
      )
      expect(
        sum([...weapons, ...luggage, ...suits].map(({ quantity = 1, encumbrance }) => quantity * encumbrance)),
        name,
      ).toBeCloseTo(sum(weighed.map(weightOf)))
      expect(weapons.filter(isBroken), name).toEqual([])
      expect(
        luggage.filter((item) => /^(Provisions|Flèche)/.test(item.name) && !item.kind),
        name,
      ).toEqual([])
    }
  })
})
