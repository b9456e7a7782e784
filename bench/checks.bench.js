// Finding the checks of a page of 200,000 characters, one paragraph at a time, with a check in each.
// A figure is the best of seven batches, in processor time; the first pass, on cold code, is given too.
import { gameIds, gameTitle, loadGame } from '../dist/games/index.js'
import { loadCheckReader } from '../dist/table/story/checks.js'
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

const rows = []
for (const [index, id] of gameIds.entries()) {
  const read = await loadCheckReader(await loadGame(id), { content: {} })
  const paragraph = `${prose}${prose}Il faut réussir ${checks[index]} pour les voir.`
  const page = Array.from({ length: Math.ceil(200_000 / paragraph.length) }, () => paragraph)
  const start = performance.now()
  const found = page.flatMap(read).length
  const first = performance.now() - start
  const [time] = bestTimes([() => page.flatMap(read)])
  rows.push([
    gameTitle(id),
    String(found),
    `${figure(first)} ms`,
    `${figure(time)} ms`,
    `${target} ms`,
    verdict(time <= target),
  ])
}
printTable(['Game', 'Checks', 'First pass', 'Later', 'Target', 'Met'], rows)
