import * as z from 'zod'
import { requireEntry } from '../../../engine/rules/content.ts'
import { proceedAround } from '../../../engine/rules/fights.ts'
import { who } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import { armours, weapons } from '../content/arms.ts'
import { fightRules } from '../fight/rules.ts'
import { belongingLabel } from '../gear/gear.ts'
import { pickUp, refuseOverload } from '../gear/goods.ts'
import { profileOf } from '../sheet/profile.ts'
import { belongingSchema } from '../sheet/sheet.ts'
import { refuse } from '../words.ts'
import { armChosen, command, living, outOfFight } from './command.ts'

export const gearCommands = {
  take: command({
    args: z.strictObject({ who, belonging: belongingSchema }),
    access: 'holder',
    run(play, { who, belonging }) {
      const character = living(play, who)
      const { name, weapon, armour, count } = belonging
      if (weapon) requireEntry(play, weapons, weapon)
      if (armour) requireEntry(play, armours, armour)
      if (!name && !weapon && !armour) refuse('entryNeedsName')
      pickUp(play, character, belonging)
      refuseOverload(play, character, belonging)
      const { load, carried } = profileOf(play, character)
      play.report({ type: 'takes', who, rule: 'SAN-02', means: belongingLabel(play, belonging), count, carried, load })
      proceedAround(play, fightRules, character.id)
    },
  }),

  /** In a fight, the weapon is part of what a fighter declares. */
  wield: command({
    args: z.strictObject({ who, weapon: idSchema }),
    access: 'holder',
    run(play, { who, weapon }) {
      const character = outOfFight(play, living(play, who))
      const arm = armChosen(profileOf(play, character), weapon)
      character.inHand = arm.id
      play.report({ type: 'wields', who, rule: 'SAN-25', means: belongingLabel(play, arm.belonging) })
    },
  }),
}
