import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { who } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import { nameOf } from '../gear/belongings.ts'
import { refuse } from '../words.ts'
import { asPerson, command } from './command.ts'

export const gearCommands = {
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
