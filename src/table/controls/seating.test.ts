import { expect, it } from 'vitest'
import { evening, refusalOf } from '../testing.ts'

const titles = (e, seat) => Object.values(e.table.view(seat)).flatMap((part) => part?.title ?? [])
const said = (e, seat) => e.table.log(seat).entries.flatMap(({ events }) => events[0].text ?? [])
const knock = (e, request = {}) => e.table.requestSeat({ name: 'Léa', role: 'player', ...request })
const former = (e) => e.table.query('gm', { type: 'formerSeats' })
const confided = ['from Ann', 'to Ann', 'to the scouts']

/** Ann's player also holds the wolf, rolls real dice, keeps a diary and has been in a private group. */
function played() {
  const e = evening()
  e.gm('admit', { seat: e.ann, characters: ['ann', 'wolf'] })
  e.send(e.ann, 'setRealDice', { realDice: true })
  e.send(e.ann, 'writePage', { title: 'Diary', text: '' })
  e.send(e.ann, 'say', { text: 'from Ann', to: e.bob })
  e.gm('say', { text: 'to Ann', to: e.ann })
  e.gm('setGroup', { id: 'scouts', name: 'Scouts', party: ['ann'], private: true })
  e.gm('say', { text: 'to the scouts', to: 'scouts' })
  e.gm('disbandGroup', { group: 'scouts' })
  e.gm('say', { text: 'to Bob', to: e.bob })
  return e
}

it('gives a new seat all of the one that it replaces, which ends', () => {
  const e = played()
  const before = e.table.log(e.ann)
  const seat = knock(e, { role: 'spectator' })
  e.gm('admit', { seat, replaces: e.ann })
  e.reopen()
  expect(e.table.seat(seat)).toMatchObject({ name: 'ann', role: 'player', characters: ['ann', 'wolf'], realDice: true })
  expect([titles(e, seat), said(e, seat)]).toEqual([['Diary'], confided])
  expect(e.table.log(seat)).toEqual(before)
  expect([e.table.seat(e.ann), former(e)]).toEqual([undefined, []])
})

it('follows a person through several phones', () => {
  const e = played()
  const second = knock(e)
  e.gm('admit', { seat: second, replaces: e.ann })
  const third = knock(e, { name: 'Ann', character: 'ann' })
  e.gm('admit', { seat: third, replaces: second })
  expect([titles(e, third), said(e, third)]).toEqual([['Diary'], confided])
})

it('gives nothing private to a newcomer who only claims the name and the character', () => {
  const e = played()
  const seat = knock(e, { name: 'ann', character: 'ann' })
  expect(refusalOf(() => e.send(e.bob, 'admit', { seat, replaces: e.ann }))).toContain('GM')
  expect(refusalOf(() => knock(e, { replaces: e.ann }))).toContain('replaces')
  expect(refusalOf(() => e.table.query(seat, { type: 'formerSeats' }))).toContain('not been admitted')
  e.gm('admit', { seat })
  expect([titles(e, seat), said(e, seat)]).toEqual([[], []])
})

it('gives a revoked seat back, without the characters that others now hold', () => {
  const e = played()
  e.gm('revoke', { seat: e.ann })
  e.gm('revoke', { seat: knock(e) })
  e.gm('admit', { seat: e.bob, characters: ['bob', 'wolf'] })
  expect(former(e)).toEqual([{ id: e.ann, name: 'ann', characters: ['ann', 'wolf'], pages: 1 }])
  const seat = knock(e)
  e.gm('admit', { seat, replaces: e.ann })
  expect([e.table.seat(seat).characters, titles(e, seat), said(e, seat)]).toEqual([['ann'], ['Diary'], confided])
  expect(former(e)).toEqual([])
})

it('finds the seats that the first release revoked without a trace, and takes no group for one', () => {
  const e = played()
  e.gm('say', { text: 'to the watcher', to: e.watcher })
  const removed = [e.ann, e.watcher].map((id) => [`seat:${id}`, undefined])
  e.ledger.commit({ receipt: 'revoked', entities: new Map(removed), entries: [] })
  e.reopen()
  expect(former(e)).toEqual([
    { id: e.ann, name: 'ann', characters: [], pages: 1 },
    { id: e.watcher, name: '', characters: [], pages: 0 },
  ])
  const seat = knock(e, { character: 'ann' })
  e.gm('admit', { seat })
  e.gm('admit', { seat, replaces: e.ann })
  expect([titles(e, seat), said(e, seat)]).toEqual([['Diary'], confided])
})

it('refuses to replace the GM, a group, a seat that waits, one that is already replaced, or itself', () => {
  const e = played()
  const [seat, waiting] = [knock(e), knock(e)]
  e.gm('admit', { seat, replaces: e.ann })
  for (const replaces of ['gm', 'scouts', 'nobody', waiting, e.ann])
    expect(
      refusalOf(() => e.gm('admit', { seat: e.bob, replaces })),
      replaces,
    ).toContain('does not exist')
  expect(refusalOf(() => e.gm('admit', { seat, replaces: seat }))).toContain('itself')
})

it('leaves an absent player their own character when an ally is lent to them', () => {
  const e = evening()
  e.gm('setAside', { who: 'ann' })
  const { characters } = e.table.view('gm').seats.find(({ id }) => id === e.ann)
  e.gm('admit', { seat: e.ann, characters: [...characters, 'wolf'] })
  expect(e.table.seat(e.ann).characters).toEqual(['ann', 'wolf'])
})

it('tells nothing of a private group in the invitation, until the reunion', () => {
  const e = evening()
  const offered = () => e.table.invitation().characters.map(({ name }) => name)
  e.gm('setGroup', { id: 'scout', name: 'Scout', party: ['ann'], private: true })
  expect(offered()).toEqual(['Bob'])
  // A page that was opened before the party split still lists her.
  expect(e.table.seat(knock(e, { character: 'ann' })).characters).toEqual(['ann'])
  e.set('ann', 'name', 'Ann the werewolf')
  expect(offered()).toEqual(['Bob'])
  e.gm('setAside', { who: 'ann' })
  expect(offered()).toEqual(['Bob'])
  e.gm('disbandGroup', { group: 'scout' })
  expect(offered()).toEqual(['Ann the werewolf', 'Bob'])
})

it.each([
  ['is alive', 'editCharacter', { edits: [{ path: ['life'], value: 1 }] }],
  ['is dead', 'setAside', { why: 'dead' }],
  ['has retired', 'setAside', { why: 'retired' }],
  ['is hidden', 'editCharacter', { edits: [{ path: ['hidden'], value: true }] }],
])('answers a request for a member of a private group in the same way, if she %s', (_fate, command, args) => {
  const e = evening()
  e.gm('setGroup', { name: 'Scout', party: ['ann'], private: true })
  e.gm(command, { who: 'ann', ...args })
  const id = knock(e, { character: 'ann' })
  expect(e.table.view(id)).toEqual({
    campaign: { name: 'Test', game: 'toy' },
    seat: { id, name: 'Léa', role: 'player', admitted: false, characters: ['ann'], realDice: false },
  })
})

it('offers an absent character to whoever joins, but not a dead or a hidden one', () => {
  const e = evening()
  e.gm('setAside', { who: 'ann' })
  e.gm('setAside', { who: 'bob', why: 'dead' })
  e.gm('setAside', { who: 'ghost' })
  expect(e.table.invitation().characters).toEqual([{ id: 'ann', name: 'Ann', taken: true }])
  const seat = knock(e, { character: 'ann' })
  e.gm('admit', { seat })
  expect([e.table.seat(seat).characters, e.table.seat(e.ann).characters]).toEqual([['ann'], []])
})
