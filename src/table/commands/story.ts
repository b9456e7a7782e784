import * as z from 'zod'
import type { Game } from '../../engine/game.ts'
import { parse } from '../../engine/parse.ts'
import { money } from '../../engine/rules/goods.ts'
import { type Id, idSchema, maxCoins, nameSchema, partySchema } from '../../engine/state.ts'
import type { Label } from '../../engine/words/label.ts'
import { refuse, word } from '../words.ts'
import { type TableCommand, type TablePlay, tableCommand } from './command.ts'
import { fightCommands } from './fights.ts'
import { ownerOf } from './owners.ts'
import { rosterCommands } from './roster.ts'
import { absenceCommands } from './time/absences.ts'
import { newThing, wareOf } from './trade.ts'

const sheet = z.record(z.string(), z.unknown())
/** Someone who exists, on the stage or off it, and may be given figures; or someone new. */
const foe = z.union([
  z.strictObject({ id: idSchema, figures: sheet.optional() }),
  z.strictObject({ name: nameSchema, sheet }),
])

/** `key` names the line in its page: see `lootKeys`. */
const key = z.string().min(1).max(200)
const lootLine = z.union([
  z.strictObject({ key, coins: z.int().min(0).max(maxCoins) }),
  z.strictObject({ key, ...newThing }),
])

function run<A, Given>(play: TablePlay, command: TableCommand<A, Given>, args: Given): void {
  command.run(play, parse(command.args, args))
}

/** What the blocks of a page do, each as one action. */
export function storyCommands(game: Game) {
  const { addCharacters, setFigures } = rosterCommands(game)
  const { startFight, joinFight } = fightCommands(game)
  const { bringBack } = absenceCommands(game)

  function bringOn(play: TablePlay, given: z.output<typeof foe>): Id {
    if ('sheet' in given) {
      const id = play.newId()
      run(play, addCharacters, { characters: [{ ...given, id, role: 'foe', hidden: false }] })
      return id
    }
    if (!play.has('character', given.id)) run(play, bringBack, { id: given.id })
    if (given.figures) run(play, setFigures, { who: given.id, sheet: given.figures })
    const character = play.character(given.id)
    // One of the party who turns on the others stays their player's.
    if (character.role !== 'player') character.role = 'foe'
    return character.id
  }

  return {
    /** Brings the foes on, and opens a fight against the party. With `fight`, they join that one instead. */
    startEncounter: tableCommand({
      args: z.strictObject({
        foes: z.array(foe).min(1).max(100),
        party: partySchema.optional(),
        fight: idSchema.optional(),
      }),
      access: 'gm',
      run(play, { foes: given, party = [], fight }) {
        const foes = given.map((each) => bringOn(play, each))
        if (fight === undefined) run(play, startFight, { sides: { party, foes } })
        else for (const who of foes) run(play, joinFight, { fight, who, side: 'foes' })
      },
    }),

    /** Gives lines of a page's loot to the target, or to the stash. Each line can be given once. */
    handOver: tableCommand({
      args: z.strictObject({ page: idSchema, target: idSchema.optional(), lines: z.array(lootLine).min(1).max(200) }),
      access: 'gm',
      run(play, { page, target, lines }) {
        const handed = play.read('handed') ?? {}
        const keys = [...(handed[page] ?? []), ...lines.map(({ key }) => key)]
        if (new Set(keys).size < keys.length) refuse('alreadyHanded')
        play.write('handed', { ...handed, [page]: keys })
        const owner = ownerOf(game, play, target)
        const list = lines.map((line): Label => {
          if ('coins' in line) {
            owner.pay(line.coins)
            return money(game.goods.coins, line.coins)
          }
          const ware = wareOf(game, play, line)
          owner.put({ ...ware, count: line.count })
          return word('good.counted', { good: ware.label, count: line.count })
        })
        play.report(target ? { type: 'received', who: target, what: { list } } : { type: 'found', what: { list } })
      },
    }),
  }
}
