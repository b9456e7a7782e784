import { expect, it } from 'vitest'
import { seededDice } from '../../src/dice/rolling/sources.ts'
import { contextOf, entitiesOfKind } from '../../src/engine/entities.ts'
import { gameIds, loadGame } from '../../src/games/index.ts'
import { createExample, liveSurroundings } from '../../src/table/campaign/create.ts'
import { templateOf } from '../../src/table/campaign/lists/foes.ts'
import { memoryLedger } from '../../src/table/journal/journal.ts'
import { nextByTactics } from './moves.ts'

it.each(gameIds)('in %s, a template made from a wounded fighter gives an unhurt one', async (id) => {
  const game = await loadGame(id)
  const table = await createExample(game, memoryLedger(), { ...liveSurroundings(() => 0), dice: seededDice(id) }, 'fr')
  const send = (type, args) => table.submit('gm', { type, args })
  const all = (kind) => entitiesOfKind(table.entities, kind)
  const conditionOf = (character) => game.tactics.condition(character, contextOf(table.entities))
  const wounded = () => all('character').find((each) => conditionOf(each) !== 'unhurt')
  const idsOf = (role) => all('character').flatMap((each) => (each.role === role ? each.id : []))
  send('startFight', { sides: { party: idsOf('player'), foes: idsOf('foe') } })
  for (let move = 0; move < 500 && !wounded(); move++) {
    if (all('pending').length > 0) send('answerAll', {})
    else
      table.submit(
        'gm',
        nextByTactics({ game, table }, all('fight')[0].id, () => game.tactics.names[0]),
      )
  }

  const copies = [true, false].map((isRested, index) => {
    const entry = { name: 'Copie', sheet: templateOf(game, wounded(), isRested) }
    send('setContent', { kind: 'template', id: 'copy', entry })
    send('addCharacters', { characters: [{ id: `copy${index}`, template: 'copy', name: 'Copie' }] })
    return conditionOf(table.entities.get(`character:copy${index}`))
  })
  expect(copies).toEqual(['unhurt', conditionOf(wounded())])
})
