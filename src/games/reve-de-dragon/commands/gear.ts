import * as z from 'zod'
import { clone, own } from '../../../engine/data.ts'
import { hasOpenFigures } from '../../../engine/rules/roles.ts'
import { who } from '../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { type Item, nameOf, pieceName } from '../gear/belongings.ts'
import { contentsWeight, isContainer, outermost, roomIn } from '../gear/containers.ts'
import { settleHands } from '../gear/hands.ts'
import { asLuggage, type PiecePlace, pieceAt, piecePlaces, unpackPieces } from '../gear/pieces.ts'
import { checkReach, checkStowing, parcelOf, receive, removeItem, stow } from '../gear/stowing.ts'
import { type Character, type Person, ties } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse } from '../words.ts'
import { able, asPerson, briefly, command } from './command.ts'

export function itemOf({ items, name }: Character, id: Id): Item {
  const item = own(items, id)
  return item && item.quantity > 0 ? item : refuse('noSuchItem', { name })
}

/** Without a count, the whole stack. */
const someOf = { item: idSchema, count: z.int().min(1).max(1_000_000).optional() }

function counted(item: Item, count = item.quantity): number {
  return count > item.quantity ? refuse('tooFewOf', { thing: nameOf('item', item), count: item.quantity }) : count
}

/** RDD-77 */
function warnOfOverload(play: Play, { id: who, items }: Character, container: Item): void {
  const outer = outermost(items, container)
  if (!outer.vehicle || roomIn(items, outer) >= 0) return
  const [thing, load] = [nameOf('item', outer), contentsWeight(items, outer)]
  play.report({ type: 'vehicleOverloaded', who, thing, load, capacity: outer.capacity ?? 0, rule: 'RDD-77' })
}

/** Makes an item of a weapon, a spare suit or a potion. Gives its id. */
function asItem(play: Play, person: Person, from: PiecePlace, id: Id): Id {
  const piece = pieceAt(person, from, id) ?? refuse('noSuchItem', { name: person.name })
  if ('weapon' in piece && piece.weapon.dropped) refuse('packIsDown', { thing: pieceName(piece) })
  const item = play.newId()
  person.items[item] = asLuggage(clone(piece))
  delete person[from][id]
  settleHands(person)
  return item
}

export const gearCommands = {
  /** RDD-78: puts a thing `into` a container or, without one, takes it out. `from` says where it is, if not among the items. */
  stow: command({
    args: z.strictObject({ who, ...someOf, from: z.enum(piecePlaces).optional(), into: idSchema.optional() }),
    access: 'holder',
    run(play, args) {
      const { who, into } = args
      const character = play.fightOf(who) ? able(play, who) : play.character(who)
      const id = args.from ? asItem(play, asPerson(character), args.from, args.item) : args.item
      const item = itemOf(character, id)
      const [thing, count] = [nameOf('item', item), counted(item, args.count)]
      const container = into === undefined ? undefined : itemOf(character, into)
      if (item.inside === into) refuse('alreadyThere', { thing })
      checkReach(character.items, item)
      if (container) checkStowing(character.items, item, container, count)
      briefly(play, character, () => {
        stow(play, character, id, item, into, count)
        unpackPieces(play, character)
        if (!container) return play.report({ type: 'unpacked', who, thing, count, rule: 'RDD-78' })
        play.report({ type: 'stowed', who, thing, count, into: nameOf('item', container), rule: 'RDD-78' })
        warnOfOverload(play, character, container)
      })
    },
  }),

  /** RDD-78: letting go takes no action, even in a fight. */
  dropPack: command({
    args: z.strictObject({ who, item: idSchema }),
    access: 'holder',
    run(play, args) {
      const item = itemOf(play.character(args.who), args.item)
      const thing = nameOf('item', item)
      if (!isContainer(item)) refuse('notAContainer', { thing })
      if (item.vehicle) refuse('vehicleNotCarried', { thing })
      if (item.inside !== undefined) refuse('takeOutFirst', { thing })
      if (item.dropped) refuse('alreadyThere', { thing })
      item.dropped = true
      play.report({ type: 'packDropped', who: args.who, thing, rule: 'RDD-78' })
    },
  }),

  pickUpPack: command({
    args: z.strictObject({ who, item: idSchema }),
    access: 'holder',
    run(play, args) {
      const character = able(play, args.who)
      const item = itemOf(character, args.item)
      const thing = nameOf('item', item)
      if (!item.dropped) refuse('alreadyThere', { thing })
      briefly(play, character, () => {
        delete item.dropped
        play.report({ type: 'packPickedUp', who: args.who, thing, rule: 'RDD-78' })
      })
    },
  }),

  /** RDD-77: makes the target their follower or their mount or, without `as`, neither. */
  setRetinue: command({
    args: z.strictObject({ who, target: who, as: z.enum(ties).optional() }),
    access: 'gm',
    run(play, { who, target, as }) {
      const [leader, other] = [play.character(who), play.character(target)]
      if (who === target) refuse('sameCharacter')
      // The leader's sheet would tell its readers that they exist.
      if (as && other.hidden) refuse('hiddenRetinue', { name: other.name })
      if (own(leader.retinue, target) === as) refuse('sameTie', { name: other.name })
      const { [target]: _former, ...others } = leader.retinue ?? {}
      leader.retinue = as ? { ...others, [target]: as } : others
      play.report({ type: 'retinueSet', who, target, tie: as ?? 'none', rule: 'RDD-77' })
    },
  }),

  /** RDD-77: takes a thing back from their mount, which `give` loads. */
  unloadMount: command({
    args: z.strictObject({ who, target: who, ...someOf }),
    access: 'holder',
    run(play, args) {
      const { who, target } = args
      const [rider, mount] = [able(play, who), play.character(target)]
      if (own(rider.retinue, target) !== 'mount' || !hasOpenFigures(mount))
        refuse('notTheirMount', { name: rider.name })
      const item = itemOf(mount, args.item)
      const count = counted(item, args.count)
      briefly(play, rider, () => {
        receive(play, rider, parcelOf(mount.items, args.item, item), count)
        unpackPieces(play, rider)
        removeItem(mount.items, args.item, item, count)
        play.report({ type: 'mountUnloaded', who, target, thing: nameOf('item', item), count, rule: 'RDD-77' })
      })
    },
  }),

  /** RDD-33: puts on a spare suit or, without one, only takes off the one that is worn. */
  changeArmour: command({
    args: z.strictObject({ who, armour: idSchema.optional() }),
    access: 'holder',
    run(play, { who, armour: id }) {
      const person = asPerson(play.character(who))
      const [worn, spare] = [person.armour, own(person.spareArmour, id)]
      const changed = (id === undefined ? worn : spare) ?? refuse('noSuchArmour', { name: person.name })
      if (play.fightOf(who)) refuse('noArmourChangeInFight')
      if (id !== undefined) delete person.spareArmour[id]
      if (worn) person.spareArmour[play.newId()] = worn
      person.armour = spare ?? null
      play.report({ type: 'dressed', who, armour: nameOf('armour', changed), isOn: id !== undefined, rule: 'RDD-33' })
    },
  }),
}
