import { expect, it } from 'vitest'
import { withoutNote } from '../../engine/words/label.ts'
import { evening, refusalOf, t } from '../testing.ts'

const known = (work) => /Known ids: (.*)\.$/.exec(refusalOf(work))?.[1].split(', ')

it('lists the characters that the sender may know of, and tells a hidden one from none no better', () => {
  const { gm, send, ann } = evening()
  const attack = (target) => () => send(ann, 'attack', { who: 'ann', target })
  expect(known(() => gm('check', { who: 'eve' }))).toEqual(['ann', 'bob', 'wolf', 'ghost'])
  expect(known(attack('eve'))).toEqual(['ann', 'bob', 'wolf'])
  expect(refusalOf(attack('ghost'))).toBe(refusalOf(attack('eve')))
})

it('lists the commands that the sender may send', () => {
  const { gm, send, ann } = evening()
  expect(known(() => gm('fly'))).toEqual(expect.arrayContaining(['advance', 'check', 'say']))
  expect(known(() => send(ann, 'fly'))).toEqual(expect.arrayContaining(['check', 'say']))
  expect(known(() => send(ann, 'fly'))).not.toContain('advance')
})

it('lists the entries of the list that was asked, and a secret list’s to the GM alone', () => {
  const { gm, send, ann } = evening()
  gm('setContent', { kind: 'houseTables', id: 'plot', entry: { name: 'Plot', rows: [{ text: 'x' }] } })
  expect(known(() => gm('drawFromTable', { table: 'plo' }))).toEqual(['plot'])
  expect(known(() => send(ann, 'drawFromTable', { table: 'plo' }))).toBeUndefined()
  expect(known(() => gm('retireContent', { kind: 'houseTables', id: 'plo' }))).toEqual(['plot'])
  expect(known(() => gm('addCharacters', { characters: [{ template: 'bat' }] }))).toEqual(['wolf'])
  expect(known(() => gm('buy', { who: 'ann', ware: 'bolt' }))).toEqual(['arrow'])
})

it('keeps the key and the code, and screens are spared the ids', () => {
  expect.assertions(2)
  try {
    evening().gm('check', { who: 'eve' })
  } catch (refusal) {
    expect(refusal).toMatchObject({ code: 'unknownCharacter', reason: { key: 'refusal.unknownCharacter' } })
    expect(t(withoutNote(refusal.reason))).toBe('That character is not in the campaign.')
  }
})
