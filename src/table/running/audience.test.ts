import { describe, expect, it, onTestFinished } from 'vitest'
import { passTime } from '../../engine/time/timeline.ts'
import { evening, toy } from '../testing.ts'

/** Ann scouts alone, in private. */
function split(sheets = {}) {
  const e = evening(sheets)
  e.gm('setGroup', { id: 'scout', name: 'Scout', party: ['ann'], private: true })
  return e
}
const everything = (e, seat) => JSON.stringify([e.table.view(seat), e.table.log(seat)])
const told = (e, seat, { added }) =>
  e.table.show(seat, added).flatMap(({ events }) => events.map(({ type, who }) => `${type} ${who ?? ''}`.trim()))
const troll = { id: 'troll', name: 'Troll', template: 'wolf' }
const duel = (foe) => ({ sides: { party: ['ann'], foes: [foe] } })
const fightId = (e) => Object.entries(e.state()).find(([key]) => key.startsWith('fight:'))[1].id

describe('a private group’s foe', () => {
  it.each([
    ['is added for the group', (e) => e.gm('addCharacters', { characters: [troll], group: 'scout' })],
    ['is added to its fight', (e) => e.gm('addCharacters', { characters: [troll], fight: fightId(e) })],
    [
      'joins its fight out of hiding',
      (e) => {
        e.gm('addCharacters', { characters: [{ ...troll, hidden: true }] })
        e.gm('joinFight', { fight: fightId(e), who: 'troll' })
      },
    ],
  ])('that %s is unknown to the others until the reunion', (_what, bring) => {
    const e = split()
    const before = [e.bob, e.watcher].map((seat) => everything(e, seat))
    e.gm('startFight', duel('ghost'))
    bring(e)
    for (const who of ['troll', 'ghost']) e.set(who, 'life', 0)
    expect(e.table.view(e.ann)['figure:troll'].look).toEqual({ standing: false })
    e.gm('setAside', { who: 'ghost', why: 'dead' })
    expect([e.bob, e.watcher].map((seat) => everything(e, seat))).toEqual(before)
    e.gm('disbandGroup', { group: 'scout' })
    expect(e.table.view(e.bob)['figure:troll'].name).toBe('Troll')
  })

  it('leaves the others’ sight with its fight, and comes back when it fights them or the GM says so', () => {
    const e = split()
    const isSeen = () => 'figure:wolf' in e.table.view(e.bob)
    e.gm('startFight', duel('wolf'))
    e.gm('endFight')
    expect(isSeen()).toBe(false)
    e.gm('startFight', { sides: { party: ['bob'], foes: ['wolf'] } })
    e.gm('endFight')
    expect(isSeen()).toBe(true)
    e.gm('undo')
    e.gm('undo')
    expect(isSeen()).toBe(false)
    e.gm('setGroup', { id: 'scout', name: 'Scout', party: ['ann'], private: true, met: [] })
    expect(isSeen()).toBe(true)
  })
})

describe('a private group’s member', () => {
  it.each([
    ['setAside', { who: 'ann', why: 'dead' }],
    ['removeCharacter', { who: 'ann' }],
    ['say', { text: 'Help!', who: 'ann' }],
    ['roll', { expression: 'd6', who: 'ann' }],
    ['advanceGroup', { group: 'scout', seconds: 60 }],
  ])('is the subject of %s unknown to the others, and to the public post', (type, args) => {
    const e = split()
    const seen = () => [everything(e, e.bob), e.table.query('gm', { type: 'log', asPlayers: true })]
    const before = seen()
    e.load(1)
    expect(told(e, e.ann, e.gm(type, args))).not.toEqual([])
    expect(seen()).toEqual(before)
  })

  it('stays in it while offstage, even if the group is changed', () => {
    const e = split()
    e.gm('setAside', { who: 'ann', why: 'dead' })
    e.gm('setGroup', { id: 'scout', name: 'Scout', party: ['ghost'], private: true })
    expect(e.table.view(e.bob)['away:ann']).toBeUndefined()
    e.gm('disbandGroup', { group: 'scout' })
    expect(e.table.view(e.bob)['away:ann'].why).toBe('dead')
  })

  it('bleeds unseen on the main clock', () => {
    const e = split({ ann: { bleedsAt: 60 }, bob: { bleedsAt: 60 } })
    e.load(1, 1)
    const outcome = e.gm('advance', { seconds: 60 })
    expect(told(e, e.bob, outcome)).toEqual(['timePasses', 'rolled bob', 'hurt bob', 'timeReached'])
    expect(told(e, e.ann, outcome)).toContain('hurt ann')
  })

  it('rolls unseen in a check for everyone', () => {
    const e = split()
    e.load(10, 10)
    expect(told(e, e.bob, e.gm('groupCheck', { members: ['ann', 'bob'] }))).toEqual(['rolled bob'])
  })

  it('is seen by all to hand something to an outsider', () => {
    const e = split({ ann: { purse: 5 } })
    expect(told(e, e.bob, e.send(e.ann, 'give', { who: 'ann', target: 'bob', coins: 1 }))).toEqual(['gave ann'])
  })

  it('catches up unseen on joining', () => {
    const e = split({ bob: { bleedsAt: 60 } })
    e.gm('advanceGroup', { group: 'scout', seconds: 60 })
    e.load(1)
    const outcome = e.gm('setGroup', { id: 'scout', name: 'Scout', party: ['ann', 'bob'], private: true })
    expect([told(e, e.watcher, outcome), told(e, e.bob, outcome).at(-1)]).toEqual([[], 'hurt bob'])
  })
})

it('shows an outsider what befalls them during a private round, and nothing of the round', () => {
  const e = split({ bob: { bleedsAt: 60 } })
  e.gm('startFight', duel('wolf'))
  const { run } = toy.commands.nextRound
  toy.commands.nextRound.run = (play, args) => {
    run(play, args)
    passTime(play, toy.time, 60)
  }
  onTestFinished(() => Object.assign(toy.commands.nextRound, { run }))
  e.load(1)
  const outcome = e.gm('nextRound')
  expect(told(e, e.ann, outcome)).toEqual(['round', 'rolled bob', 'hurt bob'])
  expect(told(e, e.bob, outcome)).toEqual(['rolled bob', 'hurt bob'])
  const [{ command, fight }] = e.table.show(e.bob, outcome.added)
  expect([command, fight]).toEqual(['advance', undefined])
})

it('keeps a fight between two private groups to those two', () => {
  const e = split()
  e.gm('setGroup', { id: 'rear', name: 'Rear', party: ['bob'], private: true })
  const before = everything(e, e.watcher)
  const outcome = e.gm('startFight', { sides: { party: ['ann', 'bob'], foes: ['ghost'] } })
  const opening = ['fightStarted', 'characterAppeared ghost']
  expect([told(e, e.ann, outcome), told(e, e.bob, outcome)]).toEqual([opening, opening])
  expect(everything(e, e.watcher)).toBe(before)
})

it('says nothing of a group of hidden foes', () => {
  const e = evening()
  const before = everything(e, e.bob)
  e.gm('setGroup', { id: 'ambush', name: 'Ambush', party: ['ghost'] })
  e.gm('advanceGroup', { group: 'ambush', seconds: 60 })
  e.gm('disbandGroup', { group: 'ambush' })
  expect(everything(e, e.bob)).toBe(before)
})

it('does not refuse an outsider because a private group is being asked something', () => {
  const e = split({ ann: { feverAt: 30 } })
  e.load(1)
  e.gm('advanceGroup', { group: 'scout', seconds: 60 })
  e.send(e.bob, 'editCharacter', { who: 'bob', edits: [{ path: ['name'], value: 'Rob' }] })
  expect([e.hero('bob').name, e.pendings(e.ann).length, e.pendings(e.bob)]).toEqual(['Rob', 1, []])
})

it('shows a waiting command to whoever may now see it, as a restart would', () => {
  const e = split()
  e.load(1)
  e.gm('attack', { who: 'wolf', target: 'ann' })
  const counts = () => [e.pendings(e.bob).length, e.pendings(e.watcher).length]
  expect(counts()).toEqual([0, 0])
  e.gm('setGroup', { id: 'scout', name: 'Scout', party: ['ann', 'bob'], private: true })
  expect(counts()).toEqual([1, 0])
  e.gm('undo')
  expect(counts()).toEqual([0, 0])
  e.gm('disbandGroup', { group: 'scout' })
  expect(counts()).toEqual([1, 1])
})
