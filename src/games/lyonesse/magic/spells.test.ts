import { describe, expect, it } from 'vitest'
import { swordsman, tableOf } from '../testing.ts'
import { MINUTE, YEAR } from '../time/calendar.ts'

const held = { memorised: true }
const magician = (level, spells, { ticks = 0, settings = {}, ...more } = {}) =>
  tableOf({ a: { magic: { level, ticks, spells }, ...more }, b: swordsman('d6') }, { settings })
const spell = (id) => ({ who: 'a', spell: id })
const magic = (t) => t.sheet('a').magic

it('LYO-46 leaves it to the GM which spells are known', () => {
  const t = magician(1, {})
  expect(t.refusal('memorise', spell('latch'))).toBe('unknownSpell')
  expect(t.refusal('teachSpell', { who: 'b', spell: 'latch' })).toBe('notAMagician')
  t.send('teachSpell', spell('latch'))
  expect(t.refusal('memorise', spell('latch'))).toBe('accepted')
})

describe('LYO-47 force', () => {
  const entry = (syllables) => ({ kind: 'spell', id: 'x', entry: { name: 'X', syllables } })

  it.each([
    [2, 4],
    [3, 4],
    [4, 4],
    [5, 6],
    [8, 8],
    [9, 10],
    [12, 12],
    [13, 20],
    [20, 20],
    [21, 30],
    [30, 30],
  ])('%i syllables roll %i sides', (syllables, sides) => {
    const t = magician(10, { x: held })
    t.send('setContent', entry(syllables))
    expect(t.send('cast', spell('x'), [2, 2]).sides).toEqual([sides, sides])
  })

  it('is d4-1 up to 2 syllables, and refuses other lengths', () => {
    const t = magician(1, { latch: held, borrowedVoice: held })
    expect(t.send('cast', spell('latch'), [2, 2]).types).toContain('spellCast')
    expect(t.send('cast', spell('borrowedVoice'), [2, 2]).types).toContain('spellFailed')
    expect([t.refusal('setContent', entry(0)), t.refusal('setContent', entry(31))]).toEqual(['invalid', 'invalid'])
  })
})

describe('LYO-48 casting', () => {
  it.each([
    [[3, 5], 'spellCast', false],
    [[4, 2], 'spellFailed', true],
    [[3, 3], 'spellCast', true],
    [[4, 4], 'spellFailed', false],
  ])('at level 3, %j gives %s; still memorised: %s', (dice, verdict, isKept) => {
    const t = magician(3, { mist: held })
    const before = t.now()
    expect(t.send('cast', spell('mist'), dice).types).toContain(verdict)
    expect([magic(t).spells.mist.memorised, t.now() - before]).toEqual([isKept, 10])
  })

  it('takes a memorised spell', () => {
    expect(magician(3, { mist: {} }).refusal('cast', spell('mist'))).toBe('notMemorised')
  })

  it('is declared in a fight, and only out of melee', () => {
    const t = magician(3, { mist: held }).inFight()
    expect(t.refusal('cast', spell('mist'))).toBe('engaged')
    t.send('keepApart')
    t.send('cast', spell('mist'))
    expect(t.round([2, 2]).types).toContain('spellCast')
    expect(t.round([]).sides).toEqual([])
  })
})

describe('LYO-49 memorising', () => {
  const studious = () => magician(2, { leadenEyelids: held, latch: {}, borrowedVoice: {}, glowworm: {} })

  it('takes 5 minutes a syllable, and does not fade', () => {
    const t = studious()
    t.send('memorise', spell('latch'))
    t.advance(10 * MINUTE - 1)
    expect(t.refusal('cast', spell('latch'))).toBe('notMemorised')
    t.advance(1)
    t.advance(YEAR)
    expect(magic(t).spells.latch.memorised).toBe(true)
  })

  it('holds 3 syllables a level in all, each spell once', () => {
    const t = studious()
    expect(t.refusal('memorise', spell('borrowedVoice'))).toBe('memoryFull')
    expect(t.refusal('memorise', spell('leadenEyelids'))).toBe('alreadyMemorised')
    t.send('memorise', spell('latch'))
    expect(t.refusal('memorise', spell('glowworm'))).toBe('memoryFull')
  })

  it('makes room by forgetting, and studies one spell after another', () => {
    const t = studious()
    t.send('forget', spell('leadenEyelids'))
    t.send('memorise', spell('borrowedVoice'))
    t.send('memorise', spell('latch'))
    expect(magic(t).spells.latch.readyAt).toBe(t.now() + 25 * MINUTE)
  })
})

describe('LYO-50 levels', () => {
  const after = (level, id, dice, options?) => {
    const t = magician(level, { [id]: held }, options)
    t.send('cast', spell(id), dice)
    return [magic(t).level, magic(t).ticks]
  }

  it('gives a tick for a first result of 1 on a spell longer than the level', () => {
    expect(after(2, 'leadenEyelids', [1, 2])).toEqual([2, 1])
    expect(after(2, 'leadenEyelids', [2, 1])).toEqual([2, 0])
    expect(after(4, 'leadenEyelids', [1, 1])).toEqual([4, 0])
    expect(after(1, 'latch', [2, 1])).toEqual([1, 1])
    expect(after(1, 'latch', [1, 1])).toEqual([1, 0])
    expect(after(2, 'leadenEyelids', [1, 2], { wounds: { w: { value: 1 } } })).toEqual([2, 1])
  })

  it('gives a level at 10 ticks a level, once the second roll is made', () => {
    const t = magician(2, { leadenEyelids: held }, { ticks: 19 })
    t.send('cast', spell('leadenEyelids'), [1, 3])
    expect(magic(t)).toMatchObject({ level: 3, ticks: 0, spells: { leadenEyelids: { memorised: false } } })
  })

  it('can give a tick a syllable, and want 10 for each of the next level', () => {
    expect(after(2, 'leadenEyelids', [1, 2], { settings: { magicTicks: 'perSyllable' } })).toEqual([2, 4])
    const settings = { magicThreshold: 'nextLevel' }
    expect(after(2, 'leadenEyelids', [1, 2], { settings, ticks: 19 })).toEqual([2, 20])
    expect(after(2, 'leadenEyelids', [1, 2], { settings, ticks: 29 })).toEqual([3, 0])
  })
})
