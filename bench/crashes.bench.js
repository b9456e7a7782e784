// Kills the real server with SIGKILL, and starts it again on the same folder. A table of each game fights without
// pause, while one client uploads pictures and another imports a campaign over and over: each has something in flight
// at every kill, which falls at a random point of the second import.
//
// After a restart, each GM sends again its last acknowledged command, which must change nothing, and its unanswered
// one, which must apply only if the restart had not kept it. Every acknowledged picture and import must be there, and
// any that is there must be whole. At the end, every entry that a GM was told of must be in the journal, the journal's
// changes, played from the start, must give the stored state, and no row or file may be left of what was cut short.
// Two folders share the kills.
//
// This tests the death of the process. A power cut also depends on the disk honouring fsync.

import { emptyTally, killRepeatedly } from './hosting/kills.js'
import { printTable, verdict } from './report.js'

const kills = Number(process.env.PARAVENT_KILLS ?? 200)
const tally = emptyTally()
await Promise.all(['one', 'two'].map((seed) => killRepeatedly(Math.ceil(kills / 2), seed, tally)))

const faults = [
  ['Acknowledged and lost', tally.lost],
  ['Applied twice', tally.twice],
  ['Applied by half', tally.byHalf],
  ['Left behind', tally.leftBehind],
]
printTable(
  ['What', 'Count', 'Target', 'Met'],
  [
    ['Kills', tally.kills, 200, verdict(tally.kills >= 200)],
    ['Commands acknowledged', tally.commands, '', ''],
    ['Unanswered at a kill, and kept', tally.keptUnanswered, '', ''],
    ['Unanswered at a kill, and not kept', tally.droppedUnanswered, '', ''],
    ['Pictures acknowledged', tally.pictures, '', ''],
    ['Imports acknowledged', tally.imports, '', ''],
    ['Imports half written at a kill', tally.importsHalfWritten, '', ''],
    ...faults.map(([name, count]) => [name, count, 0, verdict(count === 0)]),
  ],
)
if (faults.some(([, count]) => count > 0)) process.exitCode = 1
