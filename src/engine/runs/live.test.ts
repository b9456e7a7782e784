import { describe, expect, it } from 'vitest'
import { secureDice } from '../../dice/rolling/sources.ts'
import { attack, evening, facesIn, refusalOf, toy } from '../../table/testing.ts'
import { d } from '../play.ts'
import { noInputs, runRule } from './live.ts'
import { oddsOf } from './odds.ts'
import { scripted } from './script.ts'

const { entities } = evening({ ann: { shields: { oak: { name: 'Oak' } } } }).table
const newId = () => 'new'
const nobody = { faces: () => undefined, answer: () => undefined, newId }
const bite = (play) => attack(play, 'wolf', 'ann')

function script(rule, given) {
  const sources = scripted(given, secureDice, newId)
  const run = runRule(entities, rule, sources)
  sources.finish()
  return run
}

describe('one rule, run four ways', () => {
  it('gives the same story and state live, with real dice and from a script', () => {
    const command = { type: 'attack', args: { who: 'wolf', target: 'ann' } }
    const [live, real, read] = [evening(), evening(), evening()]

    live.load(20, 4, 5)
    live.table.submit('gm', command)
    const liveEntry = live.answer(live.ann, { option: 'dodge' }).added[0]

    for (const seat of ['gm', real.ann]) real.send(seat, 'setRealDice', { realDice: true })
    real.table.submit('gm', command)
    real.answer('gm', { faces: [20] })
    real.answer(real.ann, { option: 'dodge' })
    real.answer(real.ann, { faces: [4] })
    const realEntry = real.answer('gm', { faces: [5] }).added[0]

    const readEntry = read.table.submit('gm', command, { script: { dice: [20, 4, 5], choices: ['dodge'] } }).added[0]

    expect(live.hero('ann')).toMatchObject({ life: 5, bleedsAt: 60 })
    expect(real.state()).toEqual(live.state())
    expect(read.state()).toEqual(live.state())
    expect(readEntry.events).toEqual(liveEntry.events)
    expect(realEntry.events).toEqual(liveEntry.events.map((e) => (e.type === 'rolled' ? { ...e, typed: true } : e)))
  })

  it('gives as odds the share of all scripts that end each way', () => {
    const counts = { missed: 0n, stopped: 0n, wounded: 0n }
    for (let die = 1; die <= 100; die++) {
      for (let defence = 1; defence <= 6; defence++) {
        const sources = scripted({ dice: [die, defence, 1] }, secureDice, newId)
        runRule(entities, (play) => counts[bite(play)]++, sources)
      }
    }
    const { weights, denominator } = oddsOf(entities, { rule: bite })
    for (const [outcome, count] of Object.entries(counts)) expect(weights.get(outcome) * 600n).toBe(count * denominator)
  })
})

describe('a run', () => {
  it('never changes the entities or the memory that it is given', () => {
    const [before, memory] = [structuredClone(entities), noInputs()]
    const run = runRule(entities, bite, scripted({ dice: [1, 1, 3] }, secureDice, newId), memory)
    expect(run.copies.get('character:ann').life).toBe(7)
    expect(entities).toEqual(before)
    expect(memory).toEqual(noInputs())
  })

  it('keeps its dice and new ids when it is run again', () => {
    const rule = (play) => {
      play.report({ type: 'made', who: play.newId() })
      bite(play)
    }
    const first = runRule(entities, rule, { ...nobody, faces: () => [12] })
    const again = runRule(entities, rule, { ...nobody, faces: () => [99], newId: () => 'other' }, first.memory)
    expect(facesIn(again)).toEqual([12])
    expect(again.events[0].who).toBe('new')
    expect(again.prompts).toMatchObject([{ kind: 'choice', who: 'ann', for: 'defence', suggested: 'dodge' }])
  })

  it('keeps apart the rolls of one person for one purpose', () => {
    const spec = { by: 'ann', for: 'check', rule: 'T-1' }
    const rule = (play) => [play.roll(d(6), spec), play.roll(d(6, 2), spec)]
    const { memory } = script(rule, { dice: [1, 2, 3] })
    expect(facesIn(runRule(entities, rule, nobody, memory))).toEqual([1, 2, 3])
  })

  it('counts as read only the fight that it finds', () => {
    const fights = new Map([
      ['fight:a', toy.fight.schema.parse({ id: 'a', round: 1, fighters: { bob: { id: 'bob', side: 'x' } } })],
      ['fight:b', toy.fight.schema.parse({ id: 'b', round: 1, fighters: { ann: { id: 'ann', side: 'x' } } })],
    ])
    expect([...runRule(fights, (play) => play.fightOf('ann'), nobody).copies.keys()]).toEqual(['fight:b'])
  })
})

describe('a script', () => {
  it('names an option by its kind, and takes the suggestion once it has run out', () => {
    expect(script(bite, { dice: [1, 4], choices: ['parry'] }).copies.get('character:ann').life).toBe(10)
    expect(script(bite, { dice: [1, 4, 2] }).copies.get('character:ann').life).toBe(8)
  })

  it('reads 0 as 100 on a d100, and not on a d6', () => {
    expect(facesIn(script(bite, { dice: [0] }))).toEqual([100])
    expect(() => script(bite, { dice: [1, 0] })).toThrow('cannot show 0')
  })

  it('is refused when it does not fit', () => {
    expect(refusalOf(() => script(bite, { dice: [1], choices: ['fly'] }))).toContain('dodge, oak, none')
    expect(refusalOf(() => script(bite, { dice: [99], choices: ['dodge'] }))).toContain('“dodge” was not used')
    expect(refusalOf(() => script(bite, { dice: [1], choices: [{ option: 'dodge', stake: 1 }] }))).toContain('dodge')
    expect(() => script(bite, { dice: [1] })).toThrow('too short')
    expect(() => script(bite, { dice: [99, 3] })).toThrow('too long')
  })
})
