import { runRule } from '../../dist/engine/runs/live.js'
import { gmSeat, liveSurroundings, loadGame, memoryLedger } from '../../dist/index.js'
import { Store } from '../../dist/store/store.js'
import { createExample } from '../../dist/table/campaign/create.js'
import { backwards } from '../../dist/table/journal/journal.js'

export function partsOf(view, kind) {
  return Object.entries(view).flatMap(([key, part]) => (key.startsWith(`${kind}:`) ? [part] : []))
}

export function startFight(view) {
  const side = (isFoe) => partsOf(view, 'character').flatMap(({ id, role }) => ((role === 'foe') === isFoe ? [id] : []))
  return { type: 'startFight', args: { sides: { party: side(false), foes: side(true) } } }
}

/** From the GM's view: answers whatever waits, or else plays the fight by the game's tactics. Nothing, out of a fight. */
export function nextMove(game, view) {
  const [[pending], [fight]] = [partsOf(view, 'pending'), partsOf(view, 'fight')]
  if (pending) return { type: 'answerAll', args: { pending: pending.id } }
  if (!fight) return undefined
  let call
  const think = (play) => {
    call = game.tactics.next(play, play.fight(fight.id), () => game.tactics.names[0])
  }
  runRule(Object.entries(view), think, {})
  return call ?? { type: 'endFight' }
}

/** A game's example campaign in memory, with seated players. With `size`, half heroes and half foes, copied from its own. */
export async function example(gameId, { players = 5, size, surroundings = liveSurroundings(Date.now) } = {}) {
  const [game, ledger] = [await loadGame(gameId), memoryLedger()]
  const table = await createExample(game, ledger, surroundings, 'fr')
  const submit = (call) => table.submit(gmSeat, call)
  const cast = (role) => partsOf(table.view(gmSeat), 'character').filter((each) => each.role === role)
  if (size) {
    const models = [cast('player'), cast('foe')]
    for (const { id } of partsOf(table.view(gmSeat), 'character'))
      submit({ type: 'removeCharacter', args: { who: id } })
    const copies = Array.from({ length: size }, (_, index) => {
      const sheet = models[index % 2][Math.floor(index / 2) % models[index % 2].length]
      return { sheet, name: `${sheet.name} ${index}` }
    })
    while (copies.length > 0) submit({ type: 'addCharacters', args: { characters: copies.splice(0, 100) } })
  }
  const heroes = cast('player')
  const seats = Array.from({ length: players }, (_, index) => {
    const seat = table.requestSeat({ name: `Joueur ${index + 1}`, role: 'player', character: heroes[index]?.id })
    submit({ type: 'admit', args: { seat } })
    return seat
  })
  return { game, ledger, table, submit, view: () => table.view(gmSeat), seats: [gmSeat, ...seats] }
}

/** Puts copies of these campaigns in a data folder. Gives each one's id and its seats' tokens, the GM's first. */
export function stock(data, campaigns, wallClock = Date.now) {
  const store = new Store(data, wallClock)
  try {
    return store.together(() =>
      campaigns.map(({ game, ledger, seats, journal = [...backwards(ledger)].reverse() }, index) => {
        const id = `${game.id}-${index}`
        store.addCampaign(id, game.id, [{ receipt: 'created', entities: ledger.entities(), entries: journal }])
        return { id, game, tokens: seats.map((seat) => store.tokens.issue({ kind: 'seat', campaign: id, seat })) }
      }),
    )
  } finally {
    store.close()
  }
}
