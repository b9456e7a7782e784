import { describe, expect, it } from 'vitest'
import { entitiesOfKind } from '../../engine/entities.ts'
import { createExample, liveSurroundings } from '../campaign/create.ts'
import { memoryLedger } from '../journal/journal.ts'
import { evening, refusalOf, t, toy } from '../testing.ts'

describe('an edit', () => {
  it('is journalled with its reason, and its consequences follow', () => {
    const e = evening({ ann: { bleedsAt: 60 } })
    const { added } = e.gm('editCharacter', { who: 'ann', edits: [{ path: ['life'], value: 0 }], reason: 'A rock' })
    const [heading, change, reason] = added[0].events
    expect([heading.type, t(change.before), t(change.after), reason.reason]).toEqual([
      'sheetEdited',
      '10',
      '0',
      'A rock',
    ])
    expect(e.hero('ann').bleedsAt).toBeNull()
  })

  it.each([
    ['life', 21, 'life: the maximum is 20.'],
    ['life', 'many', 'life: must be a number.'],
    ['life', 10, 'changes nothing'],
    ['shields.oak.name', undefined, 'changes nothing'],
    ['id', 'eve', 'cannot change'],
    ['wings', 2, 'unknown field (wings)'],
    ['__proto__.polluted', 1, 'reserved'],
    ['constructor.prototype.polluted', 1, 'reserved'],
    ['shields.toString', { name: 'x' }, 'reserved'],
  ])('of %s to %s is refused', (field, value, cause) => {
    const e = evening()
    const before = e.state()
    expect(refusalOf(() => e.set('ann', field, value))).toContain(cause)
    expect(e.state()).toEqual(before)
    expect({}.polluted).toBeUndefined()
  })

  it('lets no prototype in through a value', () => {
    const e = evening()
    e.set('ann', 'shields', JSON.parse('{"oak": {"name": "Oak"}, "__proto__": {"name": "Evil"}}'))
    expect(Object.keys(e.hero('ann').shields)).toEqual(['oak'])
    expect(e.hero('ann').shields.name).toBeUndefined()
  })

  it('reaches settings, the world and fights', () => {
    const e = evening()
    e.gm('startFight', { sides: { a: ['ann'], b: ['wolf'] } })
    e.gm('editSettings', { edits: [{ path: ['brutal'], value: true }] })
    e.gm('editWorld', { edits: [{ path: ['omen'], value: 3 }] })
    e.gm('editFight', { edits: [{ path: ['round'], value: 9 }] })
    expect(e.state()).toMatchObject({ settings: { brutal: true }, world: { omen: 3 } })
    expect(entitiesOfKind(e.table.entities, 'fight')).toMatchObject([{ round: 9 }])
    expect(refusalOf(() => e.gm('editFight', { edits: [{ path: ['fighters', 'ann'] }] }))).toContain('join or leave')
  })
})

describe('the roster', () => {
  it('changes only what differs from a template, however deep', () => {
    const e = evening({ wolf: { life: 3, shields: { hide: { name: 'Hide' } } } })
    expect(e.hero('wolf')).toMatchObject({ skill: 37, life: 3, shields: { fur: {}, hide: {} } })
    expect(Object.keys(e.hero('ghost').shields)).toEqual(['fur'])
  })

  it.each([
    [{ id: 'ann' }, 'already taken'],
    [{ id: 'constructor' }, 'reserved'],
    [{ template: 'constructor' }, 'no template'],
  ])('refuses %o, and adds nobody', (arrival, cause) => {
    const e = evening()
    const characters = [
      { id: 'eve', name: 'Eve' },
      { name: 'Other', ...arrival },
    ]
    expect(refusalOf(() => e.gm('addCharacters', { characters }))).toContain(cause)
    expect(e.hero('eve')).toBeUndefined()
  })

  it('starts with the example’s characters and their notes', async () => {
    const table = await createExample(
      toy,
      memoryLedger(),
      liveSurroundings(() => 0),
      'en',
    )
    const [{ id, name }] = table.invitation().characters
    expect([name, table.view('gm')[`notes:${id}`]]).toEqual(['Ann', 'Owes money.'])
  })
})

describe('a fight', () => {
  it.each([
    ['dies', (e) => e.set('wolf', 'life', 0)],
    ['leaves', (e) => e.gm('leaveFight', { who: 'wolf' })],
    ['is removed', (e) => e.gm('removeCharacter', { who: 'wolf' })],
  ])('ends when the last foe %s', (_what, act) => {
    const e = evening()
    e.gm('startFight', { sides: { a: ['ann'], b: ['wolf'] } })
    act(e)
    expect(entitiesOfKind(e.table.entities, 'fight')).toEqual([])
  })

  it('needs two sides, holds nobody twice, and may run beside another', () => {
    const e = evening()
    expect(refusalOf(() => e.gm('startFight', { sides: { a: ['ann'], b: [] } }))).toContain('two sides')
    expect(refusalOf(() => e.gm('startFight', { sides: { a: ['ann'], b: ['ann'] } }))).toContain('Ann is already')
    expect(refusalOf(() => e.gm('startFight', { sides: { a: ['ann'], constructor: ['bob'] } }))).toContain('reserved')
    e.gm('startFight', { sides: { a: ['ann'], b: ['wolf'] } })
    e.gm('startFight', { sides: { a: ['bob'], b: ['ghost'] } })
    expect(refusalOf(() => e.gm('endFight'))).toContain('say which')
  })
})
