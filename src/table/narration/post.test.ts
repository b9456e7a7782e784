import fc from 'fast-check'
import { expect, it } from 'vitest'
import { evening, t, toy } from '../testing.ts'
import { postText, sheetText, splitMessages } from './post.ts'

const text = (words) => ({ text: words })

it('lays out a sheet, and markup in a name stays text', () => {
  const grids = [
    {
      title: text('Body'),
      rows: [
        [text('Life'), { boxes: 10, ticked: 3 }],
        [text('Luck'), -1],
        ['', ''],
      ],
    },
    { title: text('Arms'), head: ['', text('Damage')], rows: [[text('[url]Axe'), '+2']] },
    { title: text('Spells'), rows: [] },
  ]
  expect(sheetText(t, '[b]Ann', grids, 'bbcode')).toBe(
    '[b](b)Ann[/b]\n\n[b]Body[/b]\n[list][*]Life 3/10, Luck −1\n[/list]\n\n[b]Arms[/b]\n[list][*](url)Axe (Damage +2)\n[/list]',
  )
})

it('numbers the options of an open question, under the story that players may see', () => {
  const e = evening()
  e.load(20)
  e.gm('attack', { who: 'wolf', target: 'ann' })
  const questions = [
    { story: e.pendings(e.watcher)[0], prompts: [{ name: 'Ann', prompt: e.pendings()[0].prompts[0] }] },
  ]
  expect(
    postText(
      toy,
      t,
      { revised: [], entries: [], situation: [], questions, turns: [] },
      { format: 'markdown', arithmetic: true },
    ),
  ).toBe('**Wolf attacks Ann — Success**\n- Wolf, Check: 20, Success\n\n**Ann: Defend how?**\n- (1) dodge\n- (2) none')
})

it('cuts between paragraphs where it can', () => {
  expect(splitMessages('aaaa\nbbbb\n\ncccc\ndddd', 16)).toEqual(['aaaa\nbbbb', 'cccc\ndddd'])
})

it('never passes the limit, and loses nothing but blanks', () => {
  const piece = fc.constantFrom('word', ' ', '\n', '\n\n', '\\*', '🎲', 'x'.repeat(45))
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60 }), (pieces) => {
      const messages = splitMessages(pieces.join(''), 40)
      expect(messages.filter((each) => each.length > 40 || /(\\|[\ud800-\udbff])$/.test(each))).toEqual([])
      expect(messages.join('').replace(/\s/g, '')).toBe(pieces.join('').replace(/\s/g, ''))
    }),
    { seed: 3 },
  )
})
