import type { Creation } from '../../../engine/creation.ts'
import type { Context } from '../../../engine/play.ts'
import { spellList } from '../dream/spells.ts'
import { fields } from '../schemas.ts'
import type { ReveDeDragon } from '../shape.ts'
import { skillIds } from '../skills.ts'
import { armourList, copyOf, itemOf, weaponList } from '../wares.ts'
import { budgets, type Draft, draftSchema, levelOf, moneySpent } from './draft.ts'
import { randomTraveller } from './random.ts'
import { review } from './review.ts'

function build(draft: Draft, context: Context): object {
  const weapons = Object.entries(draft.weapons).flatMap(([id, count]) =>
    Array.from({ length: count }, (_, index) => [
      index === 0 ? id : `${id.slice(0, 36)}-${index + 1}`,
      copyOf(context, weaponList, id),
    ]),
  )
  const items = Object.entries(draft.items).map(([id, count]) => [id, count > 0 && itemOf(context, id, count)])
  return {
    ...draft,
    skills: fields(skillIds, (skill) => levelOf(draft, skill)),
    spells: fields(
      draft.spells.filter((id) => spellList.get(context, id)),
      () => ({}),
    ),
    weapons: Object.fromEntries(weapons.filter(([, weapon]) => weapon)),
    armour: (draft.armour && copyOf(context, armourList, draft.armour)) ?? null,
    items: Object.fromEntries(items.filter(([, item]) => item)),
    purse: Math.max(0, budgets.purse - moneySpent(draft, context)),
  }
}

export const creation: Creation<ReveDeDragon, Draft> = { draft: draftSchema, review, build, random: randomTraveller }
