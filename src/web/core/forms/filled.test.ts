import { describe, expect, it } from 'vitest'
import { translator } from '../../../engine/words/translate.ts'
import { wordingOf } from '../../../table/narration/wording.ts'
import { messages } from '../../messages/en.ts'
import { withFieldLabel } from '../notices.ts'
import { field } from './fields.ts'
import { filled, obstacleTo, submit } from './filled.ts'

const t = translator('en', [messages, ...(await wordingOf('en'))])
const options = (...values) => values.map((value) => ({ value, label: value }))

async function sentBy(action, typed) {
  const calls = []
  await submit(action, filled(action, typed), async (_type, args) => calls.push(args) > 0)
  return calls
}

describe('a form that edits', () => {
  const water = { ana: 1, bob: 3 }
  const routine = {
    id: 'setRoutine',
    edits: true,
    about: ['who'],
    fields: ({ who = 'ana', activity }) => [
      field.choice('who', 'Who', options('ana', 'bob')),
      field.choice('activity', 'Activity', options('rest', 'march')),
      activity === 'march' && field.number('pace', 'Pace', { value: 4 }),
      field.number('water', 'Water', { value: water[who] }),
    ],
  }

  it.each([
    ['nothing, untouched', {}, []],
    ['nothing, when a value is put back', { water: 1 }, []],
    ['nothing, when only its subject changes', { who: 'bob' }, []],
    ['the changed field and its subject', { water: 2 }, [{ who: 'ana', water: 2 }]],
    ['what differs for the subject now chosen', { who: 'bob', water: 1 }, [{ who: 'bob', water: 1 }]],
    ['a field that a change brought in', { activity: 'march' }, [{ who: 'ana', activity: 'march', pace: 4 }]],
  ])('sends %s', async (_what, typed, calls) => {
    expect(await sentBy(routine, typed)).toEqual(calls)
  })
})

it('never defaults to a disabled option', () => {
  const offered = [{ value: 'ana', label: 'Ana', disabled: 'dead' }, ...options('bob')]
  const fields = [field.choice('who', 'Who', offered, { value: 'ana' }), field.party(t, offered, ['ana', 'bob'])]
  expect(filled({ fields }, {}).values).toEqual({ who: 'bob', party: ['bob'] })
})

it.each([
  [field.choice('herb', 'Herbs', []), 'Herbs: there is nothing to choose.'],
  [field.party(t, options('ana'), []), 'Who: tick at least one.'],
  [field.text('name', 'Name', { required: true, value: ' ' }), 'Name: fill this in.'],
  [field.number('count', 'Count', { required: true, value: 0 }), undefined],
  [field.target('Target', [{ value: 'ann', label: 'Ann' }], undefined), 'Target: pick one.'],
  [field.target('Target', [{ value: 'ann', label: 'Ann' }], 'ann'), undefined],
  [field.choice('item', 'Item', [], { none: 'None' }), undefined],
])('says why a form cannot be sent (%#)', (only, reason) => {
  const action = { fields: [only] }
  expect(obstacleTo(t, action, filled(action, {}))).toBe(reason)
})

it.each([
  [{ text: 'count' }, 'How many: this value is not valid.'],
  [{ text: 'count.0' }, 'How many: this value is not valid.'],
  [{ text: 'herb' }, 'One field needs another look: this value is not valid.'],
  [{ key: 'common.purse' }, 'Purse: this value is not valid.'],
])('words the refusal of %j with no id', (place, told) => {
  const cause = 'text' in place ? { key: 'invalid.notAmong', params: { values: 'a, b' } } : { key: 'invalid.other' }
  const labelOf = (name) => ({ count: 'How many' })[name]
  expect(t(withFieldLabel({ key: 'refusal.invalid', params: { place, cause } }, labelOf))).toBe(told)
})

it('unticks from a draft whoever is no longer offered', async () => {
  const action = { id: 'rest', fields: [field.several('party', 'Who', options('ana', 'bob'))] }
  expect(await sentBy(action, { party: ['gone', 'bob'] })).toEqual([{ party: ['bob'] }])
})
