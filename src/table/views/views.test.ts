import { describe, expect, it } from 'vitest'
import { evening, refusalOf, toy } from '../testing.ts'
import { entryFor } from './veil.ts'

const everything = (e, seat) => JSON.stringify([e.table.view(seat), e.table.log(seat), e.table.invitation()])
const lastSeen = (e, seat) => e.table.log(seat).entries.at(-1)

describe('a hidden character', () => {
  it('leaves no trace, whatever it does', () => {
    const e = evening()
    e.gm('startFight', { sides: { a: ['ann'], b: ['wolf', 'ghost'] }, keepHidden: true })
    e.gm('setNotes', { who: 'ghost', text: 'Ghost of the miller' })
    e.set('ghost', 'luck', 1)
    e.load(10)
    e.gm('attack', { who: 'ghost', target: 'ann' })
    expect(everything(e, e.ann)).not.toMatch(/ghost/i)
    e.load(1, 2, 10, 1, 3)
    e.answer(e.ann)
    e.gm('attack', { who: 'ann', target: 'ghost' })
    expect([e.hero('ann').life, e.hero('ghost').life]).toEqual([8, 10])
    for (const seat of [e.ann, e.bob, e.watcher]) expect(everything(e, seat)).not.toMatch(/ghost/i)
  })

  it('is refused in the same words as one who does not exist', () => {
    const e = evening()
    const attempts = (id) => [
      refusalOf(() => e.send(e.ann, 'attack', { who: 'ann', target: id })),
      refusalOf(() => e.send(e.ann, 'check', { who: id })),
      refusalOf(() => e.send(e.ann, 'editCharacter', { who: id, edits: [{ path: ['life'], value: 1 }] })),
      refusalOf(() => e.table.requestSeat({ name: 'Eve', role: 'player', character: id })),
    ]
    expect(attempts('ghost')).toEqual(attempts('nobody'))
  })

  it('is not open to whoever held a removed character of the same id', () => {
    const e = evening()
    e.gm('removeCharacter', { who: 'ann' })
    const before = everything(e, e.ann)
    e.gm('addCharacters', { characters: [{ id: 'ann', name: 'Double', template: 'wolf', hidden: true }] })
    expect(everything(e, e.ann)).toBe(before)
    expect(e.table.seat(e.ann).characters).toEqual([])
  })

  it('is awaited as the GM', () => {
    const e = evening()
    e.gm('setRealDice', { realDice: true })
    e.load(10)
    e.gm('groupCheck', { members: ['ann', 'ghost'] })
    expect(e.pendings(e.ann)).toMatchObject([{ awaited: [null], prompts: [] }])
  })

  it('is not betrayed by a cancelled command', () => {
    const e = evening()
    e.gm('setRealDice', { realDice: true })
    e.gm('groupCheck', { members: ['ghost'] })
    expect(e.table.show(e.ann, e.gm('cancel', { pending: e.pendings()[0].id }).added)).toEqual([])
  })

  it('marks for the GM the entries that players never had, whatever it has become since', () => {
    const e = evening()
    e.load(10)
    e.gm('check', { who: 'ghost' })
    e.gm('startFight', { sides: { a: ['ann'], b: ['ghost'] } })
    e.gm('editCharacter', { who: 'ann', edits: [{ path: ['hidden'], value: true }] })
    const marks = Object.fromEntries(e.table.log('gm').entries.map(({ command, unseen }) => [command, unseen]))
    expect([marks.check, marks.startFight, marks.editCharacter]).toEqual([true, undefined, true])
    expect(e.table.log(e.ann).entries.filter(({ unseen }) => unseen)).toEqual([])
  })

  it('comes into sight with a fight, while its past stays hidden', () => {
    const e = evening()
    e.load(10)
    e.gm('check', { who: 'ghost' })
    e.gm('startFight', { sides: { a: ['ann'], b: ['ghost'] } })
    expect(e.table.view(e.ann)['figure:ghost'].name).toBe('Ghost')
    expect(e.table.log(e.ann).entries.map(({ command }) => command)).toEqual(['addCharacters', 'startFight'])
  })
})

describe('a foe', () => {
  it('shows its look and not its sheet, until the GM reveals it', () => {
    const e = evening()
    const figure = { id: 'wolf', name: 'Wolf', role: 'foe', sight: 'veiled', look: { standing: true } }
    expect(Object.entries(e.table.view(e.ann)).filter(([key]) => key.endsWith('wolf'))).toEqual([
      ['figure:wolf', figure],
    ])
    expect(e.table.show(e.ann, e.set('wolf', 'life', 12).added)).toEqual([])
    e.set('wolf', 'revealed', true)
    expect(e.table.view(e.ann)['character:wolf'].life).toBe(12)
  })

  it('shows its die and verdict, not its target or its losses', () => {
    const e = evening()
    e.load(38)
    e.gm('check', { who: 'wolf' })
    expect(lastSeen(e, e.ann).events[1]).toMatchObject({ faces: [38], grade: 'failure' })
    expect(lastSeen(e, e.ann).events[1].working).toBeUndefined()
    expect(lastSeen(e, 'gm').events[1].working.target).toBe(37)
    e.load(10, 1, 3)
    e.gm('attack', { who: 'ann', target: 'wolf' })
    expect(lastSeen(e, e.ann).events.at(-1)).toEqual({ type: 'hurt', who: 'wolf', veiled: true })
  })
})

describe('a roll', () => {
  it.each([
    [{ omen: true }, 43, undefined],
    [{ against: 'wolf' }, 37, undefined],
    [{ against: 'bob' }, 40, 40],
  ])('with %o has a target of %i, and shows players %s', (args, target, seen) => {
    const e = evening()
    e.load(45)
    e.send(e.ann, 'check', { who: 'ann', ...args })
    expect(lastSeen(e, 'gm').events[1].working.target).toBe(target)
    expect(lastSeen(e, e.ann).events[1]).toMatchObject({ faces: [45], grade: 'failure' })
    expect(lastSeen(e, e.ann).events[1].working?.target).toBe(seen)
  })

  it.each([{ secret: true }, { of: 'wolf' }])('hides its arithmetic when the score itself is %o', (mark) => {
    const e = evening()
    e.load(45)
    const [entry] = e.gm('check', { who: 'ann' }).added
    Object.assign(entry.events[1].working.score, mark)
    expect(entryFor(toy, e.table.seat(e.ann), entry).events[1].working).toBeUndefined()
  })
})

describe('a seat', () => {
  it('gets neither the world, the history nor others’ notes', () => {
    const e = evening()
    const parts = (seat) => Object.keys(e.table.view(seat)).filter((key) => /^(world|history|notes|orders)/.test(key))
    expect(parts(e.ann)).toEqual(['notes:ann', 'orders:ann'])
    expect(parts(e.watcher)).toEqual([])
  })

  it('sees a whisper or a private roll only as one of its two ends', () => {
    const e = evening()
    e.load(3)
    const added = [
      e.send(e.ann, 'say', { text: 'Psst', to: 'gm' }),
      e.gm('roll', { expression: 'd6', to: 'gm' }),
    ].flatMap((outcome) => outcome.added)
    expect(['gm', e.ann, e.bob, e.watcher].map((seat) => e.table.show(seat, added).length)).toEqual([2, 1, 0, 0])
  })

  it('sees the same with or without secret play, down to the last field', () => {
    const e = evening()
    const before = everything(e, e.ann)
    e.load(10, 20)
    e.gm('check', { who: 'ann', secret: true })
    e.gm('check', { who: 'ghost' })
    e.gm('editWorld', { edits: [{ path: ['omen'], value: 2 }] })
    e.gm('addCharacters', { characters: [{ name: 'Aardvark', hidden: true }] })
    expect(e.table.show(e.ann, e.gm('undo').revised)).toEqual([])
    expect(everything(e, e.ann)).toBe(before)
    expect(before).not.toMatch(/"(seq|group|changes|reads)"/)
  })

  it('lends the GM its eyes on the whole log, less its whispers with other players', () => {
    const e = evening()
    for (const [from, text, to] of [
      ['gm', 'to all'],
      ['gm', 'to Ann', e.ann],
      ['gm', 'to Bob', e.bob],
      ['gm', 'to myself', 'gm'],
      [e.bob, 'between us', e.ann],
    ])
      e.send(from, 'say', { text, to })
    const query = { type: 'log', asPlayers: true, seat: e.ann }
    expect(e.table.query('gm', query).entries.flatMap(({ events }) => events[0].text ?? [])).toEqual([
      'to all',
      'to Ann',
    ])
    expect(refusalOf(() => e.table.query(e.bob, query))).toContain('Only the GM')
  })

  it('pages through the log without gaps where the secrets are', () => {
    const e = evening()
    for (let line = 1; line <= 70; line++) {
      e.gm('say', { text: `${line}` })
      e.gm('say', { text: 'secret', to: e.bob })
    }
    const latest = e.table.log(e.ann)
    const earlier = e.table.log(e.ann, latest.entries[0].id)
    expect([latest.entries.length, latest.more, earlier.more]).toEqual([60, true, false])
    const said = [...earlier.entries.slice(1), ...latest.entries].map(({ events }) => Number(events[0].text))
    expect(said).toEqual(Array.from({ length: 70 }, (_, index) => index + 1))
  })
})
