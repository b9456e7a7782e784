import { expect, test } from 'vitest'
import { gameIds, loadGame } from './index.ts'
import { testKit } from './testing.ts'

const kits = {}
for (const id of gameIds) kits[id] = await testKit(await loadGame(id))

const party = ['lurker', 'spy']
const pair = { who: 'lurker', target: 'spy' }

test.each([
  ['RDD-01', 'reve-de-dragon', 'groupCheck', { party, skill: 'vigilance' }, [50, 50]],
  ['RDD-06', 'reve-de-dragon', 'opposedCheck', { ...pair, score: 'will', against: { score: 'will' } }, [60, 60]],
  ['RED-01', 'redon', 'groupCheck', { party, quality: 'courage' }, [5, 5]],
  ['RED-22', 'redon', 'surprise', { party }, [1, 1]],
  ['RED-90', 'redon', 'braceWind', { party }, []],
  ['LYO-04', 'lyonesse', 'groupCheck', { party, aptitude: 'strength' }, [1, 1]],
  ['IND-05', 'terres-indecises', 'groupTest', { party, characteristic: 'wits' }, [50, 50]],
  ['IND-09', 'terres-indecises', 'oppose', { ...pair, characteristic: 'wits', resists: false }, [50, 50]],
  ['SAN-04', 'sans-des', 'groupTest', { party, characteristic: 'strength', difficulty: 5 }, []],
  ['SAN-21', 'sans-des', 'grantPoints', { party, amount: 1 }, []],
])('%s players learn nothing of what only hidden characters do: %s %s', (_rule, id, type, args, dice) => {
  const hidden = { role: 'foe', hidden: true }
  const t = kits[id].testTable({ lurker: hidden, spy: hidden }, { seed: 1 })
  const commandsSeenBy = (seat) => t.table.log(seat).entries.map(({ command }) => command)
  t.send(type, args, dice)
  expect(commandsSeenBy('gm')).toContain(type)
  expect(commandsSeenBy(t.spectator)).not.toContain(type)
})
