import { expect, it } from 'vitest'
import { pastedMarkdown } from './paste.ts'

const wrapped = 'La route descend vers la rivière entre deux\nhaies de prunelliers, sous la pluie du ma-\ntin.'
const whole = 'La route descend vers la rivière entre deux haies de prunelliers, sous la pluie du matin.'
const markdown = '# Le gué\n\nLa route descend vers la rivière entre deux\nhaies de [[prunelliers]].\n'

it.each([
  ['a few words', ' le gué ', '<h1>le gué</h1>', ' le gué '],
  ['Markdown', markdown, '', markdown],
  ['Markdown from a code editor', markdown, '<div><span style="color:red"># Le gué</span></div>', markdown],
  ['a PDF', wrapped, '', whole],
  ['a PDF whose reader offers a paragraph for each line', wrapped, wrapped.replace(/.+/g, '<p>$&</p>'), whole],
  ['a web page', `Le gué\n${whole}`, `<h2>Le gué</h2><p><b>${whole}</b></p>`, `## Le gué\n\n**${whole}**`],
  ['a small table', 'a\tb\n1\t2', '<table><tr><td>a<td>b<tr><td>1<td>2</table>', '| a | b |\n| --- | --- |\n| 1 | 2 |'],
  ['an outside picture alone', '', '<img src="https://example.org/a.png">', ''],
])('pastes %s', async (_what, text, html, pasted) => {
  expect(await pastedMarkdown({ html, text })).toBe(pasted)
})
