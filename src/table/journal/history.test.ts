import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { entitiesOfKind } from '../../engine/entities.ts'
import { Refusal } from '../../engine/words/label.ts'
import { evening, refusalOf } from '../testing.ts'

const sides = { party: ['ann', 'bob'], foes: ['wolf'] }
const idOf = ({ added }) => added[0].id
const shown = (e, entry) => e.table.reverted('gm', entry).map(({ id }) => id)

describe('undo', () => {
  it('reverts a wound and its timer after a restart, and leaves the entry struck out', () => {
    const e = evening()
    const before = e.state()
    e.load(10, 1, 6)
    e.send(e.ann, 'attack', { who: 'ann', target: 'wolf' })
    const after = e.state()
    expect(e.hero('wolf')).toMatchObject({ life: 7, bleedsAt: 60 })
    e.reopen()
    expect(e.table.view('gm').history).toMatchObject({ undo: { command: 'attack' }, redo: null })
    expect(e.gm('undo').revised).toMatchObject([{ command: 'attack', undone: true }])
    expect(e.state()).toEqual(before)
    expect(e.table.log(e.ann).entries.at(-1)).toMatchObject({ command: 'attack', undone: true })
    e.reopen()
    expect(e.table.view('gm').history).toMatchObject({
      undo: { command: 'addCharacters' },
      redo: { command: 'attack' },
    })
    e.gm('redo')
    expect(e.state()).toEqual(after)
    expect(e.table.log(e.ann).entries.at(-1).undone).toBe(false)
  })

  it('takes an older entry’s dependants once they have been shown, and nothing else', () => {
    const e = evening()
    const edit = idOf(e.set('ann', 'skill', 90))
    e.load(80, 1, 3)
    const attack = idOf(e.gm('attack', { who: 'ann', target: 'wolf' }))
    e.set('bob', 'life', 4)
    const indirect = idOf(e.set('wolf', 'luck', 2))
    expect(shown(e, edit)).toEqual([indirect, attack, edit])
    expect(refusalOf(() => e.gm('undo', { entry: edit }))).toContain('2 later actions depend')
    expect(refusalOf(() => e.gm('undo', { entry: edit, including: [attack] }))).toContain('A later action depends')
    e.gm('undo', { entry: edit, including: [attack, indirect] })
    expect(e.state()).toEqual(evening({ bob: { life: 4 } }).state())
  })

  it.each([
    ['removed', (e) => e.gm('removeCharacter', { who: 'ann' })],
    ['in another fight', (e) => e.gm('startFight', { sides: { a: ['ann'], b: ['ghost'] } })],
  ])('does not put back in a fight someone who is now %s', (_what, act) => {
    const e = evening()
    e.gm('startFight', { sides })
    const left = idOf(e.gm('leaveFight', { who: 'ann' }))
    const later = idOf(act(e))
    expect(shown(e, left)).toEqual([later, left])
  })

  it.each([
    ['set aside', (e) => e.gm('setAside', { who: 'ann' })],
    ['removed', (e) => e.gm('removeCharacter', { who: 'ann' })],
  ])('takes along the time that passed while someone was %s', (_what, act) => {
    const e = evening({ ann: { bleedsAt: 60 } })
    const left = idOf(act(e))
    const passed = idOf(e.gm('advance', { seconds: 600 }))
    expect(shown(e, left)).toEqual([passed, left])
  })

  it('takes along the time that passed once a fight had ended', () => {
    const e = evening()
    e.gm('startFight', { sides })
    const ended = idOf(e.gm('endFight'))
    const passed = idOf(e.gm('advance', { seconds: 600 }))
    expect(shown(e, ended)).toEqual([passed, ended])
  })

  it('does not take along a later arrival', () => {
    const e = evening()
    const [first] = ['Eve', 'Tom'].map((name) => idOf(e.gm('addCharacters', { characters: [{ name }] })))
    expect(shown(e, first)).toEqual([first])
  })

  it('leaves chat, seats and notes alone', () => {
    const e = evening()
    e.set('ann', 'life', 1)
    const said = idOf(e.send(e.ann, 'say', { text: 'Hey' }))
    e.send(e.ann, 'setNotes', { who: 'ann', text: 'Kept' })
    e.gm('revoke', { seat: e.bob })
    e.gm('undo')
    expect([e.hero('ann').life, e.table.view(e.ann)['notes:ann'], e.table.seat(e.bob)]).toEqual([10, 'Kept', undefined])
    expect(refusalOf(() => e.gm('undo', { entry: said }))).toBe('There is nothing to undo.')
  })

  it('gives a removed character back to their player', () => {
    const e = evening()
    e.gm('removeCharacter', { who: 'ann' })
    e.gm('undo')
    expect(e.table.view(e.ann)['notes:ann']).toBe('')
  })
})

describe('redo', () => {
  it('comes back in the reverse order of the undos', () => {
    const e = evening()
    for (const life of [9, 8]) e.set('ann', 'life', life)
    const lives = ['undo', 'undo', 'redo', 'redo'].map((type) => e.gm(type) && e.hero('ann').life)
    expect(lives).toEqual([9, 10, 9, 8])
    expect(refusalOf(() => e.gm('redo'))).toBe('There is nothing to redo.')
  })

  it('outlives unrelated play, and lapses once its entities change', () => {
    const e = evening()
    e.set('ann', 'life', 9)
    e.gm('undo')
    e.set('bob', 'life', 3)
    expect(e.table.view('gm').history.redo).not.toBeNull()
    e.set('ann', 'luck', 1)
    expect(refusalOf(() => e.gm('redo'))).toBe('There is nothing to redo.')
  })

  it('does not pass a day over someone who has arrived since', () => {
    const e = evening()
    e.gm('advance', { seconds: 600 })
    e.gm('undo')
    e.gm('addCharacters', { characters: [{ name: 'Eve', sheet: { bleedsAt: 60 } }] })
    expect(refusalOf(() => e.gm('redo'))).toBe('There is nothing to redo.')
  })

  it('does not bring back someone whose timers have since gone by', () => {
    const e = evening()
    e.gm('addCharacters', { characters: [{ name: 'Eve', sheet: { bleedsAt: 60 } }] })
    e.gm('undo')
    e.gm('advance', { seconds: 600 })
    expect(refusalOf(() => e.gm('redo'))).toBe('There is nothing to redo.')
  })

  it('goes as far as undo went', () => {
    const e = evening()
    for (let luck = 1; luck <= 120; luck++) e.set('ann', 'luck', luck)
    for (const type of ['undo', 'redo']) for (let count = 0; count < 120; count++) e.gm(type)
    expect(e.hero('ann').luck).toBe(120)
  })

  it('does not remove someone who has joined a fight since', () => {
    const e = evening()
    e.gm('removeCharacter', { who: 'ann' })
    e.gm('undo')
    e.gm('startFight', { sides })
    expect(refusalOf(() => e.gm('redo'))).toBe('There is nothing to redo.')
  })
})

describe('any evening', () => {
  const who = fc.constantFrom('ann', 'bob', 'wolf', 'ghost')
  const number = fc.nat(12)
  const field = fc.constantFrom('life', 'luck', 'bleedsAt', 'feverAt')
  const gm = (type, args = {}) => fc.record(args).map((given) => (e) => e.gm(type, { ...given }))
  const onPending = (type) => fc.constant((e) => e.gm(type, { pending: e.pendings()[0]?.id }))
  const move = fc.oneof(
    gm('attack', { who, target: who }),
    gm('groupCheck', { members: fc.uniqueArray(who, { minLength: 1 }) }),
    gm('startFight', { sides: fc.record({ a: fc.tuple(who), b: fc.uniqueArray(who, { maxLength: 2 }) }) }),
    gm('leaveFight', { who }),
    gm('removeCharacter', { who }),
    gm('advance', { seconds: fc.integer({ min: 1, max: 900 }), realDice: fc.boolean() }),
    gm('setClock', { time: number }),
    gm('setRealDice', { realDice: fc.boolean() }),
    ...['endFight', 'nextRound', 'resumeTime', 'stopTime', 'redo'].map((type) => gm(type)),
    ...['answerAll', 'answerAll', 'takeBack', 'cancel'].map(onPending),
    fc.tuple(who, field, number).map((edit) => (e) => e.set(...edit)),
    fc.tuple(who, fc.option(fc.constant({ name: 'Oak' }), { nil: undefined })).map(
      ([id, oak]) =>
        (e) =>
          e.set(id, 'shields.oak', oak),
    ),
    number.map((back) => (e) => {
      const entry =
        e.table
          .log('gm')
          .entries.slice(1)
          .at(-1 - back)?.id ?? 'none'
      e.gm('undo', { entry, including: shown(e, entry) })
    }),
    fc.constant((e) => e.reopen()),
  )

  function expectSoundFights(e) {
    const fighters = entitiesOfKind(e.table.entities, 'fight').flatMap((fight) => Object.keys(fight.fighters))
    expect(fighters).toEqual([...new Set(fighters)].filter((id) => e.hero(id)))
  }

  it('is undone to its very start, and redone to its very end', () => {
    let undone = 0
    const property = fc.property(fc.nat(), fc.array(move, { maxLength: 45, size: 'max' }), (seed, moves) => {
      const e = evening({}, seed)
      const start = e.state()
      for (const make of moves) {
        try {
          make(e)
        } catch (thrown) {
          if (!(thrown instanceof Refusal)) throw thrown
        }
        expectSoundFights(e)
      }
      for (const { id } of e.pendings()) e.gm('cancel', { pending: id })
      expect(e.table.entities).toEqual(e.ledger.entities())
      const end = e.state()
      let count = 0
      for (; e.table.view('gm').history.undo.command !== 'addCharacters'; count++) e.gm('undo', { including: shown(e) })
      expect(e.state()).toEqual(start)
      undone += count
      for (; count > 0; count--) e.gm('redo')
      expect(e.state()).toEqual(end)
    })
    fc.assert(property, { seed: 1, numRuns: 200 })
    expect(undone).toBeGreaterThan(500)
  })
})
