import { expect, it } from 'vitest'
import { loadGame } from '../src/games/index.ts'
import { referencesIn } from '../src/table/adventure/survey.ts'
import { stretchesIn, wordsOf } from '../src/table/story/blocks.ts'
import { loadCheckReader } from '../src/table/story/checks.ts'
import { readMarkdown } from '../src/table/story/markdown.ts'
import { withWholeChecks } from '../src/table/story/whole-checks.ts'

const checksIn = await loadCheckReader(await loadGame('reve-de-dragon'), { content: {} })
const read = (text) => withWholeChecks(readMarkdown(text), checksIn)

it.each([
  'Un jet de **VUE/Vigilance** à -2 le montre.',
  'Un jet de **VUE**/*Vigilance* à **-2** le montre.',
  '*Un jet de **VUE/Vigilance** à -2 le montre.*',
  'Un **jet de VUE/Vigilance à -2** le montre.',
  '> [!secret]\n> - Un jet de ***VUE***/Vigilance\\\n>   à -2 le montre.',
])('finds the whole check in %j, and loses no word', (text) => {
  const blocks = read(text)
  expect(referencesIn(blocks).runs.flatMap(checksIn)).toMatchObject([{ args: { skill: 'vigilance', difficulty: -2 } }])
  expect(stretchesIn(blocks).map(wordsOf)).toEqual(stretchesIn(readMarkdown(text)).map(wordsOf))
})

it('leaves the other styles', () => {
  expect(read('**Attention** : jet de **VUE** à -2.')).toEqual(readMarkdown('**Attention** : jet de VUE à -2.'))
})
