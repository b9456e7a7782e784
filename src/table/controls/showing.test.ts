import { describe, expect, it } from 'vitest'
import { recap } from '../narration/recap.ts'
import { schemaOf } from '../records.ts'
import { hashOf } from '../showing/bytes.ts'
import { evening, png, refusalOf, t, toy } from '../testing.ts'

const [map, plan] = [png(800, 600, 1), png(80, 60, 2)]
const text = `The mill is dark. ![traitor.png](art/Traitor.PNG)

> [!secret]
> The miller did it. ![[map.png]]
> > [!read]
> > I confess.

> [!read]
> The wheel turns slowly in the night.

> [!read] The cellar
> Sacks lie about.`

function story() {
  const e = evening()
  e.table.addPicture('gm', 'map.png', map)
  e.table.addPicture('gm', 'traitor.png', plan)
  e.gm('addPage', { id: 'mill', title: 'Ambush', text })
  const shownTo = (seat) =>
    Object.entries(e.table.view(seat)).flatMap(([key, part]) => (key.startsWith('shown:') ? part : []))
  const sentTo = (seat) => JSON.stringify([e.table.view(seat), e.table.log(seat)])
  const fetches = (seat) =>
    [map, plan].map((bytes) => {
      try {
        return e.table.picture(seat, hashOf(bytes)) === bytes
      } catch (thrown) {
        return thrown.code
      }
    })
  const told = (seat) =>
    recap(
      toy,
      t,
      e.table.log(seat).entries.filter(({ command }) => command === 'show'),
    )
  const newcomer = (admission = {}) => {
    const seat = e.table.requestSeat({ name: 'New', role: 'player' })
    e.gm('admit', { seat, ...admission })
    return seat
  }
  return { e, shownTo, sentTo, fetches, told, newcomer }
}

describe('a page', () => {
  it('is shown without its secrets or its files’ names, as it stood', () => {
    const { e, shownTo, sentTo, fetches, told } = story()
    e.gm('show', { what: { page: 'mill' } })
    e.gm('editPage', { id: 'mill', text: 'The mill burns.' })
    expect(sentTo(e.ann)).toContain('The mill is dark.')
    expect(sentTo(e.ann)).not.toMatch(/miller|confess|traitor|map\.png|burns|"mill"/i)
    expect(fetches(e.ann)).toEqual(['unknownPicture', true])
    const [{ id }] = shownTo(e.ann)
    const stored = e.table.entities.get(`shown:${id}`)
    expect(schemaOf(toy, `shown:${id}`).parse(stored)).toEqual(stored)

    e.gm('show', { what: { page: 'mill' } })
    expect(shownTo(e.ann)).toMatchObject([{ id, content: { blocks: [{ inlines: ['The mill burns.'] }] } }])
    expect(fetches(e.ann)).toEqual(['unknownPicture', 'unknownPicture'])
    expect(told(e.ann)).toBe('GM: Page shown: Ambush\n\nGM: Page shown: Ambush')
  })

  it('brings none of the GM’s pictures if a player wrote it', () => {
    const { e, fetches } = story()
    e.send(e.ann, 'addPage', { id: 'diary', title: 'A', text: 'Look: ![[map.png]]', shared: true })
    e.gm('show', { what: { page: 'diary' } })
    expect(fetches(e.ann)[0]).toBe('unknownPicture')
  })

  it('is refused if it is all secret, nested beyond what a file holds, or a player’s own', () => {
    const { e } = story()
    e.gm('addPage', { id: 'secret', title: 'A', text: '> [!secret]\n> Hush.' })
    e.gm('addPage', { id: 'deep', title: 'B', text: `${'> '.repeat(40)}Down.` })
    e.send(e.ann, 'addPage', { id: 'diary', title: 'C', text: 'Mine.' })
    const refusal = (page) => refusalOf(() => e.gm('show', { what: { page } }))
    expect(refusal('secret')).toBe('There is nothing there that players may read.')
    expect(refusal('deep')).toContain('56')
    expect(refusal('diary')).toBe(refusal('none'))
  })
})

describe('a passage', () => {
  it('goes into the log whole, and tells nothing of its page', () => {
    const { e, sentTo, told } = story()
    for (const line of [7, 10]) e.gm('show', { what: { page: 'mill', line } })
    expect(told(e.ann)).toBe('GM: The wheel turns slowly in the night.\n\nGM: The cellar — Sacks lie about.')
    expect(sentTo(e.ann)).not.toMatch(/Ambush|mill/)
  })

  it.each([0, 2, 4])('is refused at line %d, which opens none or is inside a secret', (line) => {
    const { e } = story()
    expect(refusalOf(() => e.gm('show', { what: { page: 'mill', line } }))).toContain('no longer at that place')
  })

  it('is known again when it has moved and changed, and not taken for the one now on its line', () => {
    const { e, shownTo, sentTo } = story()
    e.gm('show', { what: { page: 'mill', line: 7 }, to: [e.ann] })
    const edited = text.replace(
      '> [!read]\n> The wheel turns',
      '> [!read]\n> For Bob alone.\n\n> [!read]\n> The wheel creaks',
    )
    e.gm('editPage', { id: 'mill', text: edited })
    e.gm('show', { what: { page: 'mill', line: 7 }, to: [e.bob] })
    e.gm('show', { what: { page: 'mill', line: 10 }, to: [e.ann] })
    expect(shownTo(e.ann)).toMatchObject([
      { content: { blocks: [{ inlines: ['The wheel creaks slowly in the night.'] }] } },
    ])
    expect(sentTo(e.ann)).not.toContain('Bob alone')
  })
})

describe('a picture', () => {
  const what = { picture: 'map.png', title: 'The valley' }

  it('reaches those chosen and whoever takes their seat, then everyone who comes', () => {
    const { e, shownTo, fetches, newcomer } = story()
    e.gm('show', { what, to: [e.ann] })
    const [heir, late] = [newcomer({ replaces: e.ann }), newcomer()]
    expect([heir, late, e.bob, e.watcher].map((seat) => fetches(seat)[0])).toEqual([
      true,
      ...Array(3).fill('unknownPicture'),
    ])
    const before = shownTo(heir)
    e.gm('show', { what, to: [e.bob] })
    expect(shownTo(heir), 'nobody learns who else has it').toEqual(before)
    expect(e.table.query('gm', { type: 'viewAs' }).view).not.toHaveProperty(`shown:${before[0].id}`)
    expect(e.table.query('gm', { type: 'viewAs', seat: heir }).view[`shown:${before[0].id}`]).toEqual(before[0])
    e.gm('show', { what })
    expect(shownTo(newcomer())).toMatchObject([{ id: before[0].id, title: 'The valley' }])
  })

  it('reaches a group', () => {
    const { e, shownTo } = story()
    e.gm('setGroup', { name: 'Scouts', party: ['bob'] })
    const [{ id }] = e.table.view('gm').groups
    e.gm('show', { what, to: [id] })
    expect([e.ann, e.bob].map((seat) => shownTo(seat).length)).toEqual([0, 1])
  })

  it('shows only the markers that a seat may know of', () => {
    const { e, shownTo } = story()
    e.gm('show', { what })
    const [{ id: shown }] = shownTo('gm')
    for (const marker of [{ who: 'wolf' }, { who: 'ghost' }, { label: 'Trap', hidden: true }])
      e.gm('addMarker', { shown, x: 0.5, y: 0.5, ...marker })
    const markers = (seat) => Object.values(shownTo(seat)[0].markers).map(({ who, label, x }) => `${who ?? label} ${x}`)
    expect(markers(e.ann)).toEqual(['wolf 0.5'])
    const [wolf, , trap] = Object.keys(shownTo('gm')[0].markers)
    e.gm('editMarker', { shown, id: trap, to: { x: 1, y: 0 } })
    expect(markers(e.ann)).toEqual(['wolf 0.5'])
    e.gm('editMarker', { shown, id: trap, hidden: false })
    e.gm('removeMarker', { shown, id: wolf })
    expect(markers(e.ann)).toEqual(['Trap 1'])
    expect(markers('gm')).toEqual(['ghost 0.5', 'Trap 1'])
  })

  it('leaves its place among the 1,000 things shown once it is taken back, even with markers', () => {
    const { e, shownTo } = story()
    e.gm('show', { what })
    const [{ id }] = shownTo('gm')
    e.gm('addMarker', { shown: id, x: 0, y: 0, label: 'Ford' })
    const one = e.table.entities.get(`shown:${id}`)
    for (let rank = 1; rank < 1000; rank++) e.table.entities.set(`shown:s${rank}`, { ...one, id: `s${rank}` })
    const another = () => e.gm('show', { what: { picture: 'traitor.png' } })
    expect(refusalOf(another)).toContain('1,000')
    e.gm('takeBackShown', { id })
    expect(another).not.toThrow()
  })

  it('is taken back from views, logs and addresses, and finds its markers when shown again', () => {
    const { e, shownTo, sentTo, fetches, told } = story()
    const { id: file } = Object.values(e.table.view('gm')).find((part) => part?.name === 'map.png')
    e.gm('show', { what })
    const [{ id }] = shownTo('gm')
    e.gm('addMarker', { shown: id, x: 0, y: 0, label: 'Ford' })
    expect(refusalOf(() => e.gm('removePicture', { id: file }))).toBe('Players have this picture: take it back first.')
    e.gm('takeBackShown', { id })
    expect([shownTo(e.ann), fetches(e.ann)[0], told(e.ann)]).toEqual([[], 'unknownPicture', ''])
    expect(sentTo(e.ann)).not.toMatch(/valley|Ford/)
    e.gm('show', { what, to: [e.bob] })
    expect([shownTo(e.ann), Object.values(shownTo(e.bob)[0].markers)]).toMatchObject([[], [{ label: 'Ford' }]])
    e.gm('takeBackShown', { id })
    e.gm('removePicture', { id: file })
    expect([e.table.entities.has(`shown:${id}`), e.ledger.picture(hashOf(map))]).toEqual([false, undefined])
  })
})

it('keeps a campaign’s pictures within 100 MB', () => {
  const e = evening()
  for (let index = 0; index < 20; index++) e.table.addPicture('gm', 'map.png', png(9, 9, index, 5 * 2 ** 20))
  expect(refusalOf(() => e.table.addPicture('gm', 'one-more.png', map))).toContain('100 MB')
  expect(e.table.addPicture('gm', 'again.png', png(9, 9, 0, 5 * 2 ** 20))).toBe('again.png')
}, 60_000)
