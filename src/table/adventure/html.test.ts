import { expect, it } from 'vitest'
import { markdownOfHtml } from './html.ts'

const wordItem = (level, mark, text) =>
  `<p class=MsoListParagraph style='text-indent:-18pt;mso-list:l0 level${level} lfo1'><![if !supportLists]>` +
  `<span style='font-family:Symbol'><span style='mso-list:Ignore'>` +
  `${mark}<span style='font:7pt "Times"'>&nbsp;&nbsp; </span></span></span><![endif]>${text}<o:p></o:p></p>`

it.each([
  [
    'a web page',
    '<title>T</title><nav>Menu</nav><h2>1. Le <b>gué</b></h2>' +
      '<p>Un <em>vieux</em> <a href="https://example.org/a_(b)">pont</a>.<br>Fin</p><ol start="3"><li>a<ul>' +
      '<li>b</li></ul></li><li>c</li></ol>',
    '## 1. Le gué\n\nUn *vieux* [pont](https://example.org/a_%28b%29).  \nFin\n\n3. a\n   - b\n4. c',
  ],
  [
    'scripts, outside pictures and other links',
    '<script>alert(1)</script><style>p{}</style><p onclick="x()">A <a href="javascript:x()">b</a>' +
      '<img src="https://example.org/a.png"><span style="display: none">c</span></p>',
    'A b',
  ],
  [
    'a table without headers, with merged cells and paragraphs',
    '<table><tr><td><p>d6</p></td><td colspan=2>Qui</td></tr><tr><td rowspan=2>1</td><td><p>a</p>' +
      '<p>b|c</p></td><td>x</td></tr><tr><td>d</td><td>y</td></tr></table>',
    '| d6 | Qui |  |\n| --- | --- | --- |\n| 1 | a b\\|c | x |\n|  | d | y |',
  ],
  ['a table that only frames text', '<table><tr><td><h3>Note</h3><p>a</p></td></tr></table>', '### Note\n\na'],
  [
    'Word',
    '<!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]--><p class=MsoTitle>Le gué</p>' +
      '<p class=MsoNormal><b>Ma</b><b>haut</b> dort.<o:p></o:p></p><p class=MsoNormal><o:p>&nbsp;</o:p></p>' +
      `${wordItem(1, '1.', 'un')}${wordItem(2, 'o', 'deux')}${wordItem(1, '2.', 'trois')}<p>Fin</p>`,
    '# Le gué\n\n**Mahaut** dort.\n\n1. un\n    - deux\n2. trois\n\nFin',
  ],
  [
    'Google Docs',
    '<b style="font-weight:normal;" id="docs-internal-guid-1"><h1>' +
      '<span style="font-weight:700">Titre</span></h1><p>' +
      '<span style="font-weight:700;font-style:normal">gras </span>' +
      '<span style="font-weight:400;font-style:italic">penché</span></p><ul><li><p><span>a</span></p></li><ul>' +
      '<li><p>b</p></li></ul><li><p>c</p></li></ul></b>',
    '# Titre\n\n**gras** *penché*\n\n- a\n    - b\n- c',
  ],
  [
    'LibreOffice',
    '<h1 class="western">Titre</h1><ul><li><p style="margin-bottom: 0cm">' +
      '<font face="Serif">un\ndeux</font></p></li><li><p>trois</p></li></ul>',
    '# Titre\n\n- un deux\n- trois',
  ],
  ['names, and what would be read as marks', '<p>[[Le_gué|ici]] 2*3 [a]</p>', '[[Le_gué|ici]] 2\\*3 \\[a\\]'],
  ['a secret section', '<section class="secret"><p>a</p><p>b</p></section>', '> [!secret]\n> a\n> \n> b'],
])('reads %s', (_what, html, markdown) => {
  expect(markdownOfHtml(html)).toBe(markdown)
})

it('keeps the pictures that it is given a file for', () => {
  const picture = (address) => (address === 'a' ? 'la carte.png' : undefined)
  expect(markdownOfHtml('<img src="a" alt="Carte"><img src="b">', { picture })).toBe('![Carte](<la carte.png>)')
})
