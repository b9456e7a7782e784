import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { requireEntry } from '../../../engine/rules/content.ts'
import { hiddenWith } from '../../../engine/rules/events.ts'
import { proceedAround } from '../../../engine/rules/fights.ts'
import { flag, int, party, who } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import { fightRules } from '../fight/round.ts'
import { potionName } from '../gear/belongings.ts'
import { take } from '../gear/supplies.ts'
import { herbList, remedyList } from '../gear/wares.ts'
import { afflict, diagnose, dose } from '../health/ailments.ts'
import { brewPotion, drinkPotion } from '../health/potions.ts'
import { isEntity } from '../sheet/body.ts'
import { drink } from '../time/provisions.ts'
import { refuse } from '../words.ts'
import { able, alert, asPerson, briefly, command, living } from './command.ts'

export const remedyCommands = {
  /** RDD-55, RDD-56 */
  brewPotion: command({
    args: z.strictObject({ who, herb: idSchema, id: idSchema.optional() }),
    access: 'holder',
    run(play, { who, herb, id = play.newId() }) {
      const person = asPerson(able(play, who))
      if (own(person.potions, id)) refuse('idTaken', { id })
      play.report({ type: 'bottles', who, herb: herbList.label(play, herb), rule: 'RDD-55' })
      briefly(play, person, () => brewPotion(play, person, herb, id))
    },
  }),

  /** RDD-56. `who` owns the potion, and `target` drinks it. */
  givePotion: command({
    args: z.strictObject({ who, target: who, potion: idSchema }),
    access: 'holder',
    run(play, { who, target, potion: id }) {
      const [owner, drinker] = [asPerson(able(play, who)), living(play, target)]
      const potion = own(owner.potions, id) ?? refuse('unknownPotion')
      if (isEntity(drinker)) refuse('isAnEntity', { name: drinker.name })
      play.report({ type: 'drinksPotion', who, target, potion: potionName(potion), rule: 'RDD-56' })
      briefly(play, owner, () => {
        delete owner.potions[id]
        drinkPotion(play, drinker, potion)
      })
      proceedAround(play, fightRules, target)
    },
  }),

  /** RDD-57 */
  afflict: command({
    args: z.strictObject({ party, ailment: idSchema }),
    access: 'gm',
    run(play, args) {
      for (const id of args.party) afflict(play, living(play, id), args.ailment)
    },
  }),

  /** RDD-57 */
  diagnose: command({
    args: z.strictObject({ who, target: who }),
    access: 'holder',
    run(play, args) {
      const [doctor, patient] = [alert(play, args.who), living(play, args.target)]
      play.report({ type: 'examines', who: args.who, target: args.target, rule: 'RDD-57' })
      briefly(play, doctor, () => diagnose(play, doctor, patient))
    },
  }),

  /** RDD-57. The dose comes from either's pack, unless the GM says that it is `provided`. */
  giveRemedy: command({
    args: z.strictObject({ who, target: who.optional(), remedy: idSchema, provided: flag }),
    access: 'holder',
    reserved: (args) => args.provided,
    run(play, { who, target = who, remedy, provided }) {
      requireEntry(play, remedyList, remedy)
      const [patient, name] = [living(play, target), remedyList.label(play, remedy)]
      play.report({ type: 'dosed', who: target, remedy: name, rule: 'RDD-57' })
      if (provided) return dose(play, patient, remedy)
      const doctor = able(play, who)
      briefly(play, doctor, () => {
        if (take([doctor, patient], remedy, 1) === 0) refuse('noSuchRemedy', { remedy: name })
        play.report({ type: 'supplyUsed', who, supply: name, amount: 1, rule: 'RDD-57' })
        dose(play, patient, remedy)
      })
    },
  }),

  /** RDD-65 */
  drink: command({
    args: z.strictObject({ party, strength: int(0, 20, 1) }),
    access: 'gm',
    run(play, { party, strength }) {
      const people = party.map((id) => asPerson(able(play, id)))
      play.report({ type: 'toast', strength, rule: 'RDD-65', ...hiddenWith(people) })
      play.each(people, (person) => drink(play, person, strength))
      proceedAround(play, fightRules, ...party)
    },
  }),
}
