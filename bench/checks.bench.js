// Finding the checks and the stat blocks of a page of 200,000 characters, which has a check in each paragraph and a
// block in every twenty. In processor time: the first pass, on cold code, then the best of seven batches.
import { contextOf } from '../dist/engine/entities.js'
import { gameIds, gameTitle, loadGame } from '../dist/games/index.js'
import { bareEntities } from '../dist/table/campaign/new-entities.js'
import { markStatBlocks } from '../dist/table/stat-blocks/mark.js'
import { loadStatBlockReader } from '../dist/table/stat-blocks/reader.js'
import { loadCheckReader } from '../dist/table/story/checks.js'
import { readMarkdown } from '../dist/table/story/markdown.js'
import { bestTimes } from './cpu.js'
import { figure, printTable, verdict } from './report.js'

const target = 30
const checks = [
  'VUE/Vigilance à -2',
  'une épreuve de Courage',
  'Adresse contre 2',
  'un test d’Esprit',
  'Force, difficulté 6',
]
const prose =
  'À la tombée du jour, les voyageurs arrivent en vue d’un hameau de 12 feux, serré contre la rivière. Le passeur, ' +
  'à bout de force, refuse de détacher sa barque : il a vu des lueurs près du moulin, et son frère n’est pas rentré. '

function timeOnce(work) {
  const before = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

const rows = []
for (const [index, id] of gameIds.entries()) {
  const game = await loadGame(id)
  const context = contextOf(bareEntities(game))
  const [read, reader] = [await loadCheckReader(game, context), await loadStatBlockReader(game, context)]
  const foe = game.sheet.schema.parse({ ...Object.values(game.sheet.templates)[0], id: 'foe', name: 'Brigand' })
  const paragraph = `${prose}${prose}Il faut réussir ${checks[index]} pour les voir.`
  const page = Array.from({ length: Math.ceil(200_000 / paragraph.length) }, (_, at) =>
    at % 20 === 19 ? reader.print(foe, 'fr') : paragraph,
  )
  const blocks = readMarkdown(page.join('\n\n'))
  const works = [() => page.flatMap(read), () => markStatBlocks(blocks, reader)]
  const first = works.map(timeOnce)
  const later = bestTimes(works)
  const cells = [first[0], later[0], first[1], later[1]].map((time) => `${figure(time)} ms`)
  rows.push([gameTitle(id), ...cells, `${target} ms`, verdict(Math.max(...later) <= target)])
}
printTable(['Game', 'Checks, first', 'Checks', 'Stat blocks, first', 'Stat blocks', 'Target for each', 'Met'], rows)
