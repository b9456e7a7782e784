import { expect, it } from 'vitest'
import { evening, refusalOf } from '../testing.ts'

const pagesOf = (view) => Object.entries(view).flatMap(([key, page]) => (key.startsWith('page:') ? page.title : []))
const said = ({ entries }) => entries.flatMap(({ events }) => events[0].text ?? [])

it('divides the log into evenings, each of which can be asked for', () => {
  const e = evening()
  for (const name of ['One', 'Two']) {
    e.gm('beginEvening', { name })
    e.gm('say', { text: `in ${name}` })
    e.gm('say', { text: `secret of ${name}`, to: 'gm' })
  }
  const [one, two] = e.table.view(e.ann).evenings
  const first = { type: 'log', after: one.id, before: two.id }
  expect(said(e.table.query('gm', first))).toEqual(['in One', 'secret of One'])
  expect(said(e.table.query('gm', { ...first, asPlayers: true }))).toEqual(['in One'])
  expect(said(e.table.query(e.ann, { type: 'log', after: two.id }))).toEqual(['in Two'])
})

it('starts the next post after the last one', () => {
  const e = evening()
  e.gm('say', { text: 'old' })
  e.gm('markPosted')
  e.gm('say', { text: 'I parry', who: 'bob' })
  const { entries } = e.table.query('gm', { type: 'log', after: e.table.view('gm').posted })
  expect(entries).toMatchObject([{ by: { name: 'Bob' }, events: [{ text: 'I parry' }] }])
  expect(refusalOf(() => e.send(e.ann, 'say', { text: 'I flee', who: 'bob' }))).toBe('You do not play that character.')
})

it('shows a page to its author alone, unless it is shared', () => {
  const e = evening()
  e.gm('writePage', { title: 'Plot', text: '' })
  e.send(e.ann, 'writePage', { title: 'Diary', text: '' })
  e.send(e.ann, 'writePage', { title: 'Map', text: '', shared: true })
  expect(['gm', e.ann, e.bob].map((seat) => pagesOf(e.table.view(seat)))).toEqual([
    ['Plot', 'Map'],
    ['Diary', 'Map'],
    ['Map'],
  ])
  const map = Object.values(e.table.view(e.bob)).find((part) => part?.title === 'Map')
  expect(refusalOf(() => e.send(e.bob, 'tearPage', { id: map.id }))).toContain('not yours')
})

it('shows the GM a player’s table, but not their own pages and whispers', () => {
  const e = evening()
  e.send(e.ann, 'writePage', { title: 'Diary', text: '' })
  e.send(e.ann, 'say', { text: 'between us', to: e.bob })
  e.gm('say', { text: 'for Ann', to: e.ann })
  const { view, log } = e.table.query('gm', { type: 'viewAs', seat: e.ann })
  expect([pagesOf(view), said(log), view['character:wolf'], view.seat.id]).toEqual([[], ['for Ann'], undefined, e.ann])
  expect(refusalOf(() => e.table.query(e.bob, { type: 'viewAs', seat: e.ann }))).toContain('GM')
})

it.each([
  ['data:image/svg+xml;base64,PHN2Zz4=', 'A portrait is a JPEG, PNG or WebP picture.'],
  ['data:image/png;base64,PHN2Zz4=', 'A portrait is a JPEG, PNG or WebP picture.'],
  [`data:image/jpeg;base64,/9j/${'A'.repeat(70_000)}`, 'A portrait is 48 KB at most.'],
])('refuses a bad portrait (%#)', (image, why) => {
  const e = evening()
  expect(refusalOf(() => e.send(e.ann, 'setPortrait', { who: 'ann', image }))).toBe(why)
})

it('shows a portrait to those who know of the character', () => {
  const e = evening()
  for (const who of ['wolf', 'ghost']) e.gm('setPortrait', { who, image: 'data:image/jpeg;base64,/9j/AAAA' })
  expect(Object.keys(e.table.view(e.ann)).filter((key) => key.startsWith('portrait'))).toEqual(['portrait:wolf'])
})

it('keeps what the GM and a player both add to the same notes, page or summary', () => {
  const e = evening()
  const base = 'The ford.'
  e.gm('setNotes', { who: 'ann', text: base })
  e.gm('setNotes', { who: 'ann', base, text: 'A debt.\nThe ford.' })
  e.send(e.ann, 'setNotes', { who: 'ann', base, text: 'The ford.\nA boat.' })
  e.send(e.ann, 'writePage', { title: 'Map', text: base, shared: true })
  const { id } = Object.values(e.table.view('gm')).find((part) => part?.title === 'Map')
  e.gm('writePage', { id, title: 'Map', shared: true, base, text: 'A debt.\nThe ford.' })
  e.send(e.ann, 'writePage', { id, title: 'Map', shared: true, base, text: 'The ford.\nA boat.' })
  const first = e.gm('beginEvening', { name: 'One' }).added[0].id
  e.gm('describeEvening', { id: first, summary: 'A debt.\nThe ford.' })
  e.gm('describeEvening', { id: first, base, summary: 'The ford.\nA boat.' })
  const view = e.table.view(e.ann)
  expect([view['notes:ann'], view[`page:${id}`].text, view.evenings[0].summary]).toEqual(
    Array(3).fill('A debt.\nThe ford.\nA boat.'),
  )
})

it('replaces notes for a caller that gives no base, and refuses a merge that would be too long', () => {
  const e = evening()
  e.gm('setNotes', { who: 'ann', text: 'old' })
  e.gm('setNotes', { who: 'ann', text: 'a'.repeat(15_000) })
  expect(refusalOf(() => e.send(e.ann, 'setNotes', { who: 'ann', base: '', text: 'b'.repeat(15_000) }))).toContain(
    '20,000',
  )
  expect(e.table.view(e.ann)['notes:ann']).toBe('a'.repeat(15_000))
})
