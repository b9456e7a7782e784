import { expect, it } from 'vitest'
import { entitiesOfKind } from '../../engine/entities.ts'
import { maxPageLength, outlineOf } from '../story/page.ts'
import { evening, refusalOf } from '../testing.ts'

const drawn = (items) =>
  items.map(({ page, children }) => page.id + (children.length > 0 ? `(${drawn(children)})` : '')).join(' ')

function book() {
  const e = evening()
  for (const [id, parent] of [['z'], ['b'], ['c', 'z'], ['d', 'z'], ['e', 'd']])
    e.gm('addPage', { id, title: id, parent })
  return { ...e, outline: () => drawn(outlineOf(entitiesOfKind(e.table.entities, 'page'))) }
}

it('keeps pages in the order they were added, until one is moved', () => {
  const { gm, outline } = book()
  expect(outline()).toBe('z(c d(e)) b')
  gm('movePage', { id: 'd', before: 'z' })
  expect(outline()).toBe('d(e) z(c) b')
  gm('movePage', { id: 'b', parent: 'z', before: 'c' })
  expect(outline()).toBe('d(e) z(b c)')
  expect(refusalOf(() => gm('movePage', { id: 'd', parent: 'e' }))).toBe('A page cannot go under itself.')
})

it('gives a torn page’s place to those under it', () => {
  const { gm, outline } = book()
  gm('tearPage', { id: 'z' })
  expect(outline()).toBe('c d(e) b')
})

it('loses no page to a loop or a missing parent', () => {
  const pages = [
    { id: 'a', title: 'a', parent: 'b' },
    { id: 'b', title: 'b', parent: 'a' },
    { id: 'c', title: 'c', parent: 'gone' },
  ]
  expect(drawn(outlineOf(pages))).toBe('b(a) c')
})

it('changes only what it is given, and merges what was saved meanwhile', () => {
  const { gm, table } = book()
  gm('editPage', { id: 'b', text: 'one\n\ntwo' })
  gm('editPage', { id: 'b', text: 'ONE\n\ntwo', base: 'one\n\ntwo' })
  gm('editPage', { id: 'b', text: 'one\n\nTWO', base: 'one\n\ntwo' })
  expect(table.view('gm')['page:b']).toMatchObject({ title: 'b', text: 'ONE\n\nTWO', format: 'markdown' })
})

it('holds 200,000 characters, and refuses one more', () => {
  const { gm, table } = book()
  gm('editPage', { id: 'b', text: 'é'.repeat(200_000) })
  expect(refusalOf(() => gm('editPage', { id: 'b', text: 'x'.repeat(maxPageLength + 1) }))).toContain('200,000')
  expect(table.view('gm')['page:b'].text).toHaveLength(200_000)
})

it('never shares a page of the GM’s that may hold secrets', () => {
  const { gm } = book()
  expect(refusalOf(() => gm('editPage', { id: 'b', shared: true }))).toContain('show it')
  expect(refusalOf(() => gm('writePage', { id: 'b', title: 'b', text: '', shared: true }))).toContain('show it')
})

it('tells a player nothing of where a shared note stands, nor of the GM’s pages', () => {
  const { gm, send, ann, table } = book()
  gm('addPage', { id: 'note', title: 'Note', format: 'plain', shared: true, parent: 'd' })
  expect(table.view(ann)['page:note']).toEqual({ id: 'note', author: 'gm', title: 'Note', text: '', shared: true })
  const under = (parent) => refusalOf(() => send(ann, 'addPage', { title: 'Mine', parent }))
  expect(under('d')).toBe(under('nowhere'))
})

it('has links follow a new title, unless it is another page’s', () => {
  const { gm, table } = book()
  gm('editPage', { id: 'c', text: 'b, [[B]], [[b|there]], [[b#end]], [[bb]], [[d]]' })
  gm('editPage', { id: 'b', title: 'The $& mill' })
  gm('editPage', { id: 'd', title: 'z' })
  expect(table.view('gm')['page:c'].text).toBe(
    'b, [[The $& mill]], [[The $& mill|there]], [[The $& mill#end]], [[bb]], [[d]]',
  )
})
