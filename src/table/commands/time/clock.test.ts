import { expect, it } from 'vitest'
import { evening, facesIn, refusalOf } from '../../testing.ts'

const clock = (e) => e.table.entities.get('clock')
const rolls = ({ events }) =>
  events.filter(({ type }) => type === 'rolled').map(({ who, label }) => `${who} ${label.key}`)

it('resolves things in time order, with ties by rule and then by character', () => {
  const e = evening({
    wolf: { bleedsAt: 30, feverAt: 30 },
    ghost: { feverAt: 30 },
    bob: { bleedsAt: 30 },
    ann: { bleedsAt: 31 },
  })
  e.load(6, 6, 1, 1, 6)
  const { added } = e.gm('advance', { seconds: 100 })
  expect(added.map(rolls)).toEqual([
    ['bob roll.bleed', 'wolf roll.bleed', 'ghost roll.fever', 'wolf roll.fever', 'ann roll.bleed'],
  ])
  expect(clock(e)).toEqual({ now: 100, destination: null })
})

it('passes once for everyone, up to and including its last second', () => {
  const e = evening({ ann: { bleedsAt: 60 }, bob: { bleedsAt: 60 }, wolf: { bleedsAt: 61 } })
  e.load(1, 1)
  e.gm('advance', { seconds: 60 })
  expect([clock(e).now, ...['ann', 'bob', 'wolf'].map((id) => e.hero(id).life)]).toEqual([60, 9, 9, 13])
})

it('crosses thirty quiet years in one step, and refuses more than the game allows', () => {
  const e = evening()
  expect(e.gm('advance', { seconds: 1e9 }).added[0].events).toHaveLength(2)
  expect(refusalOf(() => e.gm('advance', { seconds: 1e9 + 1 }))).toContain('at most')
})

function halted() {
  const e = evening({ ann: { life: 2, bleedsAt: 60 }, bob: { bleedsAt: 200 } })
  const before = e.state()
  e.load(1, 1)
  e.gm('advance', { seconds: 600 })
  return { e, before }
}

it('halts at a death, goes on after a restart, and is undone as one', () => {
  const { e, before } = halted()
  expect(clock(e)).toEqual({ now: 120, destination: 600 })
  expect(e.hero('bob').life).toBe(10)
  e.reopen()
  e.load(6)
  e.gm('resumeTime')
  expect([clock(e), e.hero('bob').life]).toEqual([{ now: 600, destination: null }, 9])
  const after = e.state()
  expect(e.gm('undo').revised).toHaveLength(2)
  expect(e.state()).toEqual(before)
  e.gm('redo')
  expect(e.state()).toEqual(after)
})

it('can stay where it halted', () => {
  const { e } = halted()
  e.gm('stopTime')
  expect(clock(e)).toEqual({ now: 120, destination: null })
  expect(refusalOf(() => e.gm('resumeTime'))).toContain('not passing')
})

it.each(['stopTime', 'resumeTime'])('undoes %s alone when an action came after the halt', (type) => {
  const { e, before } = halted()
  e.load(10, 6)
  e.gm('check', { who: 'bob' })
  e.gm(type)
  const undone = [1, 2, 3].map(() => e.gm('undo').revised.map(({ command }) => command))
  expect(undone).toEqual([[type], ['check'], ['advance']])
  expect(e.state()).toEqual(before)
})

it('keeps two advances apart', () => {
  const e = evening()
  for (const seconds of [10, 20]) e.gm('advance', { seconds })
  e.gm('undo')
  expect(clock(e).now).toBe(10)
})

it('commits up to a choice, and carries over the die rolled before it', () => {
  const e = evening({ ann: { feverAt: 100 }, bob: { bleedsAt: 60 } })
  const before = e.state()
  e.load(2, 4)
  expect(e.gm('advance', { seconds: 150 }).added.map(facesIn)).toEqual([[2]])
  expect([e.hero('bob').life, clock(e).destination]).toEqual([9, 150])
  expect(facesIn(e.pendings(e.ann)[0])).toEqual([4])
  e.reopen()
  e.load(6)
  expect(e.answer(e.ann, { option: 'rest' }).added.map(facesIn)).toEqual([[4, 6]])
  expect([e.hero('ann').life, e.hero('bob').life, clock(e).now]).toEqual([6, 8, 150])
  e.gm('undo')
  expect(e.state()).toEqual(before)
})

it('rolls by itself even for those who use real dice, unless the GM asks', () => {
  const e = evening({ ann: { bleedsAt: 60 } })
  e.send(e.ann, 'setRealDice', { realDice: true })
  e.load(1)
  e.gm('advance', { seconds: 60 })
  e.gm('advance', { seconds: 120, realDice: true })
  e.answer(e.ann, { faces: [2] })
  e.answer(e.ann, { faces: [3] })
  expect([e.hero('ann').life, clock(e).now, e.pendings()]).toEqual([7, 180, []])
  expect(e.gm('undo').revised).toHaveLength(2)
})

it('does not pass during a fight', () => {
  const e = evening()
  e.gm('startFight', { sides: { a: ['ann'], b: ['wolf'] } })
  expect(refusalOf(() => e.gm('advance', { seconds: 1 }))).toContain('A fight is under way')
})

it('is reset without letting time pass', () => {
  const e = evening({ ann: { bleedsAt: 60 } })
  e.gm('setClock', { time: 1000 })
  expect(e.hero('ann')).toMatchObject({ life: 10, bleedsAt: 1060 })
})
