import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { who } from '../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { type Slot, slotSchema } from '../content/armour.ts'
import { belongingLabel, pack, slotOf, unpack } from '../gear/goods.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse } from '../words.ts'
import { command } from './command.ts'

function outOfFight(play: Play, id: Id): Character {
  return play.fightOf(id) ? refuse('noDressingInFight') : play.character(id)
}

function takeOff(play: Play, character: Character, slot: Slot): void {
  const armour = character.armour[slot]
  if (!armour) return
  delete character.armour[slot]
  pack(play, character, { armour, slot }, 1)
  play.report({ type: 'tookOff', who: character.id, piece: belongingLabel(play, { armour, slot }), rule: 'IND-38' })
}

export const gearCommands = {
  /** IND-38: one piece for each slot, so the one that was there goes into the pack. */
  wear: command({
    args: z.strictObject({ who, item: idSchema }),
    access: 'holder',
    run(play, args) {
      const character = outOfFight(play, args.who)
      const item = own(character.belongings, args.item)
      if (!item?.armour || item.count === 0) refuse('noSuchPiece', { name: character.name })
      unpack(character, args.item, 1)
      takeOff(play, character, slotOf(item))
      character.armour[slotOf(item)] = item.armour
      play.report({ type: 'putOn', who: args.who, piece: belongingLabel(play, item), rule: 'IND-38' })
    },
  }),

  takeOff: command({
    args: z.strictObject({ who, slot: slotSchema }),
    access: 'holder',
    run(play, args) {
      const character = outOfFight(play, args.who)
      if (!character.armour[args.slot]) refuse('noSuchPiece', { name: character.name })
      takeOff(play, character, args.slot)
    },
  }),
}
