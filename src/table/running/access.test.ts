import { expect, it } from 'vitest'
import { createCampaign, liveSurroundings, memoryLedger } from '../../index.ts'
import { evening, refusalOf, toy } from '../testing.ts'

const edit = (who, field, value) => ({ who, edits: [{ path: [field], value }] })

it.each([
  ['say', { text: 'Hi' }, ['gm', 'ann', 'bob', 'watcher']],
  ['roll', { expression: '2d6' }, ['gm', 'ann', 'bob', 'watcher']],
  ['check', { who: 'ann' }, ['gm', 'ann']],
  ['setNotes', { who: 'ann', text: 'x' }, ['gm', 'ann']],
  ['setOrder', { who: 'ann', for: 'luck', order: 'reroll' }, ['gm', 'ann']],
  ['editCharacter', edit('ann', 'name', 'Anne'), ['gm', 'ann']],
  ['editCharacter', edit('ann', 'life', 20), ['gm']],
  ['check', { who: 'ann', secret: true }, ['gm']],
  ['check', { who: 'wolf' }, ['gm']],
  ['addCharacters', { characters: [{ name: 'Eve' }] }, ['gm']],
  ['removeCharacter', { who: 'ann' }, ['gm']],
  ['startFight', { sides: { a: ['ann'], b: ['bob'] } }, ['gm']],
  ['editSettings', { edits: [{ path: ['brutal'], value: true }] }, ['gm']],
  ['advance', { seconds: 1 }, ['gm']],
  ['renameCampaign', { name: 'Mine' }, ['gm']],
  ['undo', {}, ['gm']],
])('%s %j is open to %j', (type, args, allowed) => {
  for (const name of ['gm', 'ann', 'bob', 'watcher']) {
    const e = evening({}, 1)
    const send = () => e.send(name === 'gm' ? 'gm' : e[name], type, args)
    if (allowed.includes(name)) expect(send).not.toThrow()
    else expect(refusalOf(send)).toMatch(/Only the GM|do not play/)
  }
})

it('keeps seats, waiting commands and the undo list for the GM', () => {
  const e = evening()
  for (const type of ['admit', 'revoke'])
    expect(refusalOf(() => e.send(e.ann, type, { seat: e.bob }))).toContain('Only the GM')
  for (const type of ['cancel', 'takeBack', 'answerAll']) {
    expect(refusalOf(() => e.send(e.ann, type, { pending: 'any' }))).toContain('Only the GM')
  }
  expect(refusalOf(() => e.table.reverted(e.ann))).toContain('Only the GM')
  expect(refusalOf(() => e.gm('revoke', { seat: 'gm' }))).toContain('does not exist')
})

it('shows nothing to a seat that waits, and takes nothing from it', () => {
  const e = evening()
  const seat = e.table.requestSeat({ name: 'Eve', role: 'player', character: 'ann' })
  expect(Object.keys(e.table.view(seat))).toEqual(['campaign', 'seat'])
  expect(e.table.log(seat).entries).toEqual([])
  expect(e.table.show(seat, e.gm('say', { text: 'Hi' }).added)).toEqual([])
  expect(refusalOf(() => e.send(seat, 'say', { text: 'Hi' }))).toContain('not been admitted')
  expect(JSON.stringify(e.table.view(e.bob))).not.toContain('Eve')
})

it('hands a character over to a player who is back on a new phone', () => {
  const e = evening()
  const seat = e.table.requestSeat({ name: 'Ann again', role: 'player', character: 'ann' })
  e.gm('admit', { seat })
  expect([e.table.seat(seat).characters, e.table.seat(e.ann).characters]).toEqual([['ann'], []])
})

it('gives a spectator no character, nobody the GM’s role, and a revoked seat nothing', () => {
  const e = evening()
  e.gm('admit', { seat: e.watcher, characters: ['ann'] })
  expect(e.table.seat(e.watcher).characters).toEqual([])
  expect(refusalOf(() => e.table.requestSeat({ name: 'Eve', role: 'gm' }))).toContain('player, spectator')
  e.gm('revoke', { seat: e.ann })
  expect(refusalOf(() => e.table.view(e.ann))).toContain('does not exist')
})

it.each(['constructor', '__proto__', 'fly'])('knows no command %s', (type) => {
  const [reason, known] = refusalOf(() => evening().gm(type)).split(' Known ids: ')
  expect([reason, known]).toEqual([`There is no command “${type}”.`, expect.stringContaining('advance')])
})

it.each(['advance', 'undo'])('a game may not redefine the table’s %s', (type) => {
  const game = { ...toy, commands: { ...toy.commands, [type]: toy.commands.check } }
  const open = () =>
    createCampaign(
      game,
      memoryLedger(),
      liveSurroundings(() => 0),
      { name: 'Test' },
    )
  expect(open).toThrow(`toy may not redefine the table's commands: ${type}`)
})
