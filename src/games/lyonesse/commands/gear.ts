import * as z from 'zod'
import { proceedAround } from '../../../engine/rules/fights.ts'
import { who } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import { fightRules } from '../fight/rules.ts'
import { equip, slots } from '../gear/goods.ts'
import { refuse } from '../words.ts'
import { able, command, outOfFight } from './command.ts'

export const gearCommands = {
  /** Without a belonging, the slot is emptied. In a fight, weapons change between rounds and armour not at all. */
  equip: command({
    args: z.strictObject({ who, slot: z.enum(slots).meta({ words: 'field' }), belonging: idSchema.optional() }),
    access: 'holder',
    run(play, { who, slot, belonging }) {
      const character = slot === 'armour' ? outOfFight(play, who) : able(play, who)
      const fight = play.fightOf(who)
      if (fight && fight.phase !== 'declarations') refuse('roundUnderWay')
      equip(play, character, slot, belonging)
      proceedAround(play, fightRules, who)
    },
  }),
}
