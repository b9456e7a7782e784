import { describe, expect, it } from 'vitest'
import { evening, refusalOf, t, toy } from '../testing.ts'
import { headline, narrate } from './narrate.ts'
import { recap } from './recap.ts'

const told = (e, seat, options) => recap(toy, t, e.table.log(seat).entries.slice(1), options)

describe('a recap', () => {
  it('tells each seat what it may know', () => {
    const e = evening()
    e.load(10, 1, 3)
    e.gm('attack', { who: 'ann', target: 'wolf' })
    expect(told(e, 'gm', { arithmetic: true }).split('\n')).toEqual([
      'Ann attacks Wolf — Success',
      '  Ann, Check: 10 against 50, Success (Skill 50)',
      '  Wolf, Defence: 1',
      '  Ann, Damage: 3',
      '  Wolf: loses 3',
    ])
    expect(told(e, e.ann)).toMatch(/Wolf: is hurt$/)
  })

  it('has chat and dice, and leaves out what was undone', () => {
    const e = evening()
    e.send(e.ann, 'say', { text: 'Hello' })
    e.set('ann', 'life', 3)
    e.gm('undo')
    e.load(2, 5)
    e.gm('roll', { expression: '2d6+1' })
    expect(told(e, e.bob)).toBe('ann: Hello\n\nGM: 8\n  2d6 [2, 5] + 1 = 8')
    expect(refusalOf(() => e.gm('roll', { expression: '2d6+' }))).toContain('a value is missing after “+”')
  })

  it.each([
    ['text', 'a\u001b[2J\nb\u202ec', 'a [2J b c'],
    ['text', '{who} __proto__', '{who} __proto__'],
    ['markdown', '**a** [b](c) <i> @all', '\\*\\*a\\*\\* \\[b\\](c) \\<i\\> \\@all'],
    ['markdown', '- a', '\\- a'],
    ['markdown', '1. a', '1\\. a'],
    ['bbcode', '[/b][img]x[/img]', '(/b)(img)x(/img)'],
  ])('in %s keeps the name %j as text', (format, name, safe) => {
    const e = evening()
    e.gm('addCharacters', { characters: [{ name }] })
    expect(told(e, 'gm', { format })).toBe(`${safe} enters the story.`)
  })

  it.each([
    ['le Borgne', 'Le Borgne'],
    ['l’Ourse', 'L’Ourse'],
    ['the Fox', 'The Fox'],
    ['leaf', 'leaf'],
  ])('opens a line about %s with %s', (name, opening) => {
    const e = evening()
    e.gm('addCharacters', { characters: [{ name }] })
    expect(told(e, 'gm')).toBe(`${opening} enters the story.`)
  })

  it('tells the GM alone that someone hidden waits backstage', () => {
    const e = evening()
    e.gm('addCharacters', { characters: [{ name: 'Ghost', hidden: true }] })
    expect([told(e, 'gm'), told(e, e.ann)]).toEqual(['Ghost waits backstage.', ''])
  })

  it.each([
    ['markdown', '**Ann tries — Failure**\n- Ann, Check: 51 against 50, Failure'],
    ['bbcode', '[b]Ann tries — Failure[/b]\n[list][*]Ann, Check: 51 against 50, Failure\n[/list]'],
  ])('is laid out in %s', (format, text) => {
    const e = evening()
    e.load(51)
    e.gm('check', { who: 'ann' })
    expect(told(e, e.ann, { format })).toBe(text)
  })
})

it('adds up a section’s repeated consequences', () => {
  const e = evening({ ann: { bleedsAt: 60 } })
  e.load(1, 1, 6)
  const [entry] = e.table.show('gm', e.gm('advance', { seconds: 601 }).added)
  expect(narrate(toy, t, entry)[0].consequences).toMatchObject([{ who: 'Ann', chips: [{ text: 'loses 3' }] }])
  expect(headline(toy, t, entry)).toBe('Time passes: 10 min, 1 s')
})
