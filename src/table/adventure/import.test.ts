import { describe, expect, it } from 'vitest'
import { entitiesOfKind } from '../../engine/entities.ts'
import { readPack, writePack } from '../files/packs.ts'
import { outlineOf } from '../story/page.ts'
import { evening, refusalOf, toy } from '../testing.ts'
import { importInto } from './import.ts'

const bundle = () => ({
  content: { houseCounters: { fear: { entry: { name: 'Fear', start: 0, min: 0, max: 10 }, description: 'Cold.' } } },
  characters: [
    { key: 'mayor', sheet: { name: 'Mayor', role: 'foe', skill: 30, luck: 1 }, notes: 'Lies.' },
    { key: 'eve', sheet: { name: 'Eve' } },
  ],
  pages: [
    { key: 'mill', title: 'The mill', text: 'One.\n\nTwo.\n\nThree.', parent: 'top', order: 2 },
    { key: 'top', title: 'Ford', text: 'Start.' },
    { key: 'well', title: 'The well', text: '*', plain: true, parent: 'top', order: 1 },
  ],
})

function imported() {
  const e = evening()
  const bring = (change = (_given) => {}) => {
    const given = bundle()
    change(given)
    return importInto(e.table, given).result
  }
  const ids = Object.fromEntries(bring().things.map(({ key, id }) => [key, id]))
  const page = (key) => e.table.entities.get(`page:${ids[key]}`)
  const pages = () => entitiesOfKind(e.table.entities, 'page')
  return { e, bring, ids, page, pages }
}

const fates = ({ things }) => Object.fromEntries(things.map(({ key, fate }) => [key, fate]))
const tree = (items) => items.map(({ page, children }) => (children.length ? [page.title, tree(children)] : page.title))

describe('importing a bundle', () => {
  it('brings pages, characters and entries, backstage', () => {
    const { e, ids, page, pages } = imported()
    expect(tree(outlineOf(pages()))).toEqual([['Ford', ['The well', 'The mill']]])
    expect([page('mill').format, page('well').format]).toEqual(['markdown', undefined])
    expect([e.hero(ids.mayor).hidden, e.hero(ids.eve).hidden]).toEqual([true, false])
    expect(e.table.entities.get(`notes:${ids.mayor}`)).toBe('Lies.')
    expect(JSON.stringify([e.table.view(e.ann), e.table.log(e.ann)])).not.toMatch(/Mayor|Lies|mill|Ford|bundleImported/)
  })

  it('puts its top pages last under the chosen page', () => {
    const e = evening()
    e.gm('addPage', { id: 'here', title: 'Here' })
    e.gm('addPage', { title: 'Older', parent: 'here' })
    e.gm('importBundle', { pages: [{ key: 'a', title: 'A', text: '' }], parent: 'here' })
    expect(tree(outlineOf(entitiesOfKind(e.table.entities, 'page')))).toEqual([['Here', ['Older', 'A']]])
  })

  it('changes nothing if one sheet is wrong, and names it', () => {
    const e = evening()
    const [before, given] = [[...e.table.entities], bundle()]
    given.characters[1].sheet.skill = 500
    expect(refusalOf(() => importInto(e.table, given))).toContain('Eve › skill')
    expect(refusalOf(() => e.gm('importBundle', { pages: [given.pages[0], given.pages[0]] }))).toContain('same key')
    expect([...e.table.entities]).toEqual(before)
  })

  it('finds everything the same the second time, and writes no entry', () => {
    const { e, bring } = imported()
    const log = e.table.log('gm')
    expect(bring().counts).toEqual({ added: 0, updated: 0, kept: 0, same: 6 })
    expect(e.table.log('gm')).toEqual(log)
  })

  it('takes what the source changed, and keeps what the GM did', () => {
    const { e, bring, ids, page } = imported()
    e.gm('editPage', { id: ids.mill, text: 'One, mine.\n\nTwo.\n\nThree.' })
    e.gm('editPage', { id: ids.top, title: 'My ford' })
    e.set(ids.mayor, 'skill', 35)
    e.set(ids.mayor, 'life', 3)
    e.set(ids.mayor, 'hidden', false)
    e.gm('setContent', { kind: 'houseCounters', id: 'fear', entry: { name: 'Dread', max: 10 } })
    const result = bring((given) => {
      given.pages[0].text = 'One.\n\nTwo.\n\nThree, theirs.'
      given.pages[1].title = 'Their ford'
      given.pages.push({ key: 'end', title: 'End', text: '', parent: 'top', order: 3 })
      Object.assign(given.characters[0].sheet, { skill: 60, luck: 2 })
      Object.assign(given.content.houseCounters.fear.entry, { name: 'Terror', max: 20 })
    })
    expect(fates(result)).toEqual({
      top: 'kept',
      well: 'same',
      mill: 'updated',
      end: 'added',
      fear: 'updated',
      mayor: 'updated',
      eve: 'same',
    })
    expect([page('top').title, page('mill').text]).toEqual(['My ford', 'One, mine.\n\nTwo.\n\nThree, theirs.'])
    expect(e.hero(ids.mayor)).toMatchObject({ skill: 35, luck: 2, life: 3, hidden: false })
    expect(e.table.entities.get('content').houseCounters.fear.entry).toMatchObject({ name: 'Dread', max: 20 })
  })

  it('leaves an entry of the same id that the GM made', () => {
    const e = evening()
    e.gm('setContent', { kind: 'houseCounters', id: 'fear', entry: { name: 'Mine' } })
    expect(fates(importInto(e.table, bundle()).result).fear).toBe('kept')
    expect(e.table.entities.get('content').houseCounters.fear.entry.name).toBe('Mine')
  })

  it('updates a character who is offstage, and brings again what was removed', () => {
    const { e, bring, ids } = imported()
    e.gm('setAside', { who: ids.mayor })
    e.gm('removeCharacter', { who: ids.eve })
    e.gm('tearPage', { id: ids.well })
    const result = bring((given) => Object.assign(given.characters[0].sheet, { luck: 4 }))
    expect(fates(result)).toMatchObject({ mayor: 'updated', eve: 'added', well: 'added' })
    expect([e.hero(ids.mayor), e.table.entities.get(`away:${ids.mayor}`).character.luck]).toEqual([undefined, 4])
  })

  it('is undone and redone as one, after a restart too', () => {
    const { e, pages } = imported()
    const [state, written] = [e.state(), pages()]
    e.reopen()
    e.gm('undo')
    expect([e.state(), pages()]).toEqual([evening().state(), []])
    e.gm('redo')
    expect([e.state(), pages()]).toEqual([state, written])
  })

  it('never loses, by undo or redo, what the GM has since written', () => {
    const { e, bring, ids, page, pages } = imported()
    e.gm('editPage', { id: ids.mill, text: 'Mine.' })
    e.gm('setNotes', { who: ids.mayor, text: 'My notes.' })
    e.gm('undo')
    expect(pages().map(({ text }) => text)).toEqual(['Mine.'])
    e.gm('editPage', { id: ids.mill, text: 'Mine, and more.' })
    e.gm('redo')
    expect([pages().length, page('mill').text]).toEqual([3, 'Mine, and more.'])
    expect(e.table.entities.get(`notes:${ids.mayor}`)).toBe('My notes.')

    bring((given) => Object.assign(given.pages[1], { text: 'Second.' }))
    e.gm('undo')
    expect(page('top').text).toBe('Start.')
    e.gm('editPage', { id: ids.top, text: 'Typed.' })
    e.gm('redo')
    expect(page('top').text).toBe('Typed.')
  })

  it('knows a page that outlived an undo, and does not revive half of a torn one', () => {
    const { e, bring, ids, page, pages } = imported()
    bring((given) => Object.assign(given.pages[2], { text: 'Second.' }))
    e.gm('tearPage', { id: ids.well })
    e.gm('undo')
    expect(page('well')).toBeUndefined()
    e.gm('editPage', { id: ids.mill, text: 'Mine.' })
    e.gm('undo')
    expect([fates(bring()).mill, pages().length]).toEqual(['kept', 3])
  })

  it('travels in a content file', () => {
    const given = bundle()
    expect(readPack(writePack(toy, given.content, given), toy)).toEqual({ ...given, warnings: [] })
  })
})
