import { expect, it } from 'vitest'
import { around, beforeLines, block, callout, fenced } from './marks.ts'

/** `‹` and `›` stand for the ends of the selection. */
function applied(mark, typed) {
  const [start, end] = [typed.indexOf('‹'), typed.indexOf('›') - 1]
  const value = typed.replace(/[‹›]/g, '')
  const { from, to, text } = mark({ value, start, end })
  return value.slice(0, from) + text + value.slice(to)
}

const bold = around('**', '**', 'mot')
const secret = callout('secret', 'Texte')

it.each([
  [bold, 'un ‹loup ›gris', 'un **loup** gris'],
  [bold, 'un **‹loup›** gris', 'un loup gris'],
  [bold, 'un ‹›', 'un **mot**'],
  [beforeLines('## '), 'a\n# Le ‹›gué\nb', 'a\n## Le gué\nb'],
  [beforeLines('## '), '‹›\nb', '## \nb'],
  [beforeLines('- '), '‹a\nb\n›c', '- a\n- b\nc'],
  [beforeLines('- '), '- ‹a\n- b›', 'a\nb'],
  [secret, 'a\n\nLe maire\nm‹›ent.\n\nb', 'a\n\n> [!secret]\n> Le maire\n> ment.\n\nb'],
  [secret, 'a\n‹b\n\nc›\nd', 'a\n\n> [!secret]\n> b\n> \n> c\n\nd'],
  [secret, '‹›', '> [!secret]\n> Texte\n\n'],
  [block('![[a.png]]'), 'un ‹›loup\ngris', 'un loup\n\n![[a.png]]\n\ngris'],
  [fenced('profil', 'Nom'), 'a\n\n‹Loup\nVie 10›\n\nb', 'a\n\n```profil\nLoup\nVie 10\n```\n\nb'],
  [fenced('profil', 'Nom'), 'a‹›', 'a\n\n```profil\nNom\n```\n\n'],
])('marks case %#', (mark, typed, result) => expect(applied(mark, typed)).toBe(result))
