import { describe, expect, it } from 'vitest'
import { evening, refusalOf } from '../../testing.ts'

/** A toy hero who bleeds loses 1 life a minute, until a d6 shows 6. */
function bleeding() {
  const e = evening({ ann: { bleedsAt: 60, purse: 5 }, bob: { bleedsAt: 60 } })
  e.load(...Array(20).fill(1))
  return e
}
const now = (e) => e.table.entities.get('clock').now

it('sends several off at once, the dead to the archive, and one undo brings them back', () => {
  const e = evening({ ann: {}, bob: { life: 0 }, cat: {} })
  const before = e.state()
  e.gm('sendOff', { party: ['ann', 'bob'] })
  const reasons = ['ann', 'bob', 'cat'].map((id) => e.table.entities.get(`away:${id}`)?.why)
  expect(reasons).toEqual(['reserve', 'dead', undefined])
  e.gm('undo')
  expect(e.state()).toEqual(before)
})

describe('a character who is set aside', () => {
  it('does not bleed, and comes back as they left', () => {
    const e = bleeding()
    e.gm('setAside', { who: 'ann' })
    e.gm('advance', { seconds: 210 })
    e.gm('bringBack', { id: 'ann' })
    expect([e.hero('ann'), e.hero('bob')]).toMatchObject([
      { life: 10, bleedsAt: 270 },
      { life: 7, bleedsAt: 240 },
    ])
  })

  it('may catch up alone, on time that passed and not on a change of date', () => {
    const e = bleeding()
    e.gm('setAside', { who: 'ann' })
    e.gm('advance', { seconds: 210 })
    e.gm('setClock', { time: 1210 })
    const before = e.state()
    e.gm('bringBack', { id: 'ann', catchUp: true })
    expect([e.hero('ann'), e.hero('bob')]).toMatchObject([
      { life: 7, bleedsAt: 1240 },
      { life: 7, bleedsAt: 1240 },
    ])
    expect(now(e)).toBe(1210)
    e.gm('undo')
    expect(e.state()).toEqual(before)
  })

  it('leaves their fight and their prompt, and may pass on what they own', () => {
    const e = bleeding()
    e.gm('startFight', { sides: { party: ['ann', 'bob'], foes: ['wolf'] } })
    e.load(1)
    e.gm('attack', { who: 'wolf', target: 'ann' })
    e.gm('setAside', { who: 'ann', why: 'dead', bequeaths: true, target: 'bob' })
    expect(e.pendings()).toEqual([])
    expect(e.hero('bob').purse).toBe(5)
    expect(e.table.view(e.ann)['away:ann']).toMatchObject({ why: 'dead', character: { purse: 0 } })
  })

  it('does not come back to a full stage', () => {
    const e = evening()
    e.gm('setAside', { who: 'ann' })
    for (const length of [100, 100, 100, 100, 97])
      e.gm('addCharacters', { characters: Array.from({ length }, () => ({ name: 'Extra' })) })
    expect(refusalOf(() => e.gm('bringBack', { id: 'ann' }))).toContain('500')
  })

  it('stays secret if a foe, and keeps their id', () => {
    const e = bleeding()
    e.gm('setAside', { who: 'wolf', why: 'reserve' })
    expect(Object.keys(e.table.view(e.ann)).filter((key) => key.endsWith(':wolf'))).toEqual([])
    expect(refusalOf(() => e.gm('addCharacters', { characters: [{ id: 'wolf', name: 'Other' }] }))).toContain('wolf')
  })
})

describe('a split party', () => {
  it('lets one group’s time pass while another fights, and the others catch up later', () => {
    const e = bleeding()
    e.gm('setGroup', { id: 'camp', name: 'Camp', party: ['ann'] })
    e.gm('startFight', { sides: { party: ['bob'], foes: ['wolf'] } })
    e.gm('advanceGroup', { group: 'camp', seconds: 150 })
    expect([e.hero('ann').life, e.hero('bob').life, now(e)]).toEqual([8, 10, 0])
    expect(refusalOf(() => e.gm('disbandGroup', { group: 'camp', catchUp: true }))).toContain('fight')
    e.gm('endFight')
    e.gm('disbandGroup', { group: 'camp', catchUp: true })
    expect(now(e)).toBe(150)
    for (const id of ['ann', 'bob']) expect(e.hero(id)).toMatchObject({ life: 8, bleedsAt: 180 })
  })

  it('has nobody live the same time twice when two groups are ahead', () => {
    const e = bleeding()
    e.gm('setGroup', { id: 'a', name: 'A', party: ['ann'] })
    e.gm('setGroup', { id: 'b', name: 'B', party: ['bob'] })
    e.gm('advanceGroup', { group: 'a', seconds: 270 })
    e.gm('advanceGroup', { group: 'b', seconds: 90 })
    e.gm('disbandGroup', { group: 'a', catchUp: true })
    for (const id of ['ann', 'bob']) expect(e.hero(id)).toMatchObject({ life: 6, bleedsAt: 300 })
    expect(e.table.entities.get('groups').b.ahead).toBe(0)
  })

  // In each, the camp rests for 150 s, and 150 s of bleeding cost 2 points: no more and no less.
  it.each([
    ['joins a group that is ahead', { id: 'camp', name: 'Camp', party: ['ann', 'bob'] }, 'camp'],
    ['is ahead and forms another group', { id: 'new', name: 'New', party: ['ann'] }, 'new'],
    ['is ahead and joins one who is not', { id: 'new', name: 'New', party: ['bob', 'ann'] }, 'new'],
    ['is ahead and is left out', { id: 'camp', name: 'Camp', party: ['bob'] }, 'camp'],
  ])('has everyone live the same time when someone %s', (_what, regrouping, group) => {
    const e = bleeding()
    e.gm('setGroup', { id: 'camp', name: 'Camp', party: ['ann'] })
    e.gm('advanceGroup', { group: 'camp', seconds: 150 })
    e.gm('setGroup', regrouping)
    e.gm('disbandGroup', { group, catchUp: true })
    expect(now(e)).toBe(150)
    for (const id of ['ann', 'bob']) expect(e.hero(id)).toMatchObject({ life: 8, bleedsAt: 180 })
  })

  it.each(['before', 'after'])('has an absent member catch up on what the group lived, %s it reunites', (when) => {
    const e = bleeding()
    const reunite = () => e.gm('disbandGroup', { group: 'camp', catchUp: true })
    e.gm('setGroup', { id: 'camp', name: 'Camp', party: ['ann', 'bob'] })
    e.gm('advanceGroup', { group: 'camp', seconds: 150 })
    e.gm('setAside', { who: 'ann' })
    e.gm('advanceGroup', { group: 'camp', seconds: 120 })
    if (when === 'after') reunite()
    e.gm('bringBack', { id: 'ann', catchUp: true })
    if (when === 'before') reunite()
    for (const id of ['ann', 'bob']) expect(e.hero(id)).toMatchObject({ life: 6, bleedsAt: 300 })
  })

  it('keeps a private group’s fight, prompts, rolls and talk from the other players', () => {
    const e = evening()
    e.gm('setGroup', { id: 'scout', name: 'Scout', party: ['ann'], private: true })
    const seen = () => JSON.stringify([e.table.view(e.bob), e.table.log(e.bob)])
    const before = seen()
    e.gm('startFight', { sides: { party: ['ann'], foes: ['ghost'] } })
    e.gm('say', { text: 'It growls.', to: 'scout' })
    e.load(1)
    e.gm('attack', { who: 'ghost', target: 'ann' })
    expect(e.pendings(e.ann)).toHaveLength(1)
    expect(seen()).toBe(before)
    e.load(6)
    e.answer(e.ann)
    expect(seen()).toBe(before)
    expect(
      e.table
        .log(e.ann)
        .entries.map(({ command }) => command)
        .slice(-3),
    ).toEqual(['startFight', 'say', 'attack'])
  })

  it('keeps a private group’s sheets from the other players, until they fight together or reunite', () => {
    const e = evening()
    const sheetsOf = (seat) => ['ann', 'bob'].filter((who) => e.table.view(seat)[`character:${who}`])
    e.gm('setGroup', { id: 'scout', name: 'Scout', party: ['ann'], private: true })
    expect([sheetsOf('gm'), sheetsOf(e.ann), sheetsOf(e.bob)]).toEqual([['ann', 'bob'], ['ann', 'bob'], ['bob']])
    const before = e.table.view(e.bob)
    e.gm('editCharacter', { who: 'ann', edits: [{ path: ['life'], value: 3 }] })
    expect(e.table.view(e.bob)).toEqual(before)

    e.gm('startFight', { sides: { party: ['ann', 'bob'], foes: ['wolf'] } })
    expect(sheetsOf(e.bob)).toEqual(['ann', 'bob'])
    e.gm('endFight')
    expect(sheetsOf(e.bob)).toEqual(['bob'])
    e.gm('disbandGroup', { group: 'scout' })
    expect(e.table.view(e.bob)['character:ann'].life).toBe(3)
  })
})

it('lets a fighter change sides or surrender, which may end the fight', () => {
  const e = evening()
  const fights = () => Object.entries(e.state()).filter(([key]) => key.startsWith('fight:'))
  e.gm('startFight', { sides: { party: ['ann', 'bob'], foes: ['wolf'] } })
  e.gm('changeSide', { who: 'bob', side: 'foes' })
  expect(fights()[0][1].fighters.bob.side).toBe('foes')
  e.gm('leaveFight', { who: 'ann', surrenders: true })
  expect(fights()).toEqual([])
})

it('tells outsiders nothing of a group’s foes, and gives the GM the log as that group sees it', () => {
  const e = evening()
  e.gm('setGroup', { id: 'crypt', name: 'Crypt', party: ['ann', 'wolf'], private: true })
  e.gm('say', { text: 'It is dark.', to: 'crypt' })
  e.gm('say', { text: 'A trap.', to: 'gm' })
  expect(JSON.stringify(e.table.view(e.bob))).not.toMatch(/Crypt|Ann|Wolf/)
  expect(e.table.view(e.ann).groups[0].members).toEqual(['ann'])
  const said = (group) =>
    e.table.query('gm', { type: 'log', asPlayers: true, group }).entries.flatMap(({ events }) => events[0].text ?? [])
  expect([said(undefined), said('crypt')]).toEqual([[], ['It is dark.']])
})

it('does not show players what befalls a foe while time passes', () => {
  const e = evening({ wolf: { bleedsAt: 60 } })
  e.load(1)
  e.gm('advance', { seconds: 60 })
  expect(e.hero('wolf').life).toBe(12)
  expect(
    e.table
      .log(e.ann)
      .entries.at(-1)
      .events.map(({ type }) => type),
  ).toEqual(['timePasses', 'timeReached'])
})
