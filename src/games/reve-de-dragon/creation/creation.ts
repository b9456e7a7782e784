import { own, recordOf } from '../../../engine/data.ts'
import type { Context } from '../../../engine/play.ts'
import type { Creation } from '../../../engine/rules/creation.ts'
import { listedArmour, listedWeapon } from '../gear/arm-lists.ts'
import { containerList, specialWares } from '../gear/special-wares.ts'
import { herbList, type ItemList, itemList, listedItem } from '../gear/wares.ts'
import { spellList } from '../magic/spells/spells.ts'
import { skillIds } from '../sheet/skills.ts'
import type { ReveDeDragon } from '../types.ts'
import { budgets, type Draft, draftSchema, levelOf, moneySpent, ownLevelOf, ownSkillsIn } from './draft.ts'
import { randomTraveller } from './random.ts'
import { review } from './review.ts'

function build(draft: Draft, context: Context): object {
  const weapons = Object.entries(draft.weapons).flatMap(([id, count]) =>
    Array.from({ length: count }, (_, index) => [
      index === 0 ? id : `${id.slice(0, 36)}-${index + 1}`,
      listedWeapon(context, id),
    ]),
  )
  const { herbs, containers, ...rest } = draft
  const from = (list: ItemList, counts: Draft['items']) =>
    Object.entries(counts).map(([id, count]) => [id, count > 0 && listedItem(context, list, id, count)])
  const bags = specialWares(context).flatMap(({ list, id, item }) => {
    const quantity = list === containerList && own(containers, id)
    return quantity ? [[id, { ...item, quantity }]] : []
  })
  const items = [...from(itemList, draft.items), ...from(herbList, herbs), ...bags]
  const ownSkills = ownSkillsIn(draft, context).map((skill) => [
    skill.id,
    { ...draft.ownSkills[skill.id], level: ownLevelOf(draft, skill) },
  ])
  const spells = draft.spells.filter((id) => spellList.get(context, id))
  return {
    ...rest,
    skills: recordOf(skillIds, (skill) => levelOf(draft, skill)),
    ownSkills: Object.fromEntries(ownSkills),
    spells: recordOf(spells, () => ({})),
    weapons: Object.fromEntries(weapons.filter(([, weapon]) => weapon)),
    armour: (draft.armour && listedArmour(context, draft.armour)) ?? null,
    items: Object.fromEntries(items.filter(([, item]) => item)),
    purse: Math.max(0, budgets.purse - moneySpent(draft, context)),
  }
}

export const creation: Creation<ReveDeDragon, Draft> = { draft: draftSchema, review, build, random: randomTraveller }
