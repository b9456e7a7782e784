import type { DieSource } from '../../../dice/rolling/sources.ts'
import { draw, pick } from '../../../engine/rules/creation.ts'
import type { Id } from '../../../engine/state.ts'
import type { Language } from '../../../engine/words/translate.ts'
import { aptitudes, resources } from '../content/aptitudes.ts'
import { armours, missiles, weapons } from '../content/arms.ts'
import { nationalities, trades } from '../content/origins.ts'
import { dieOf, rankOf } from '../sheet/ladder.ts'
import { maxRating } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { buyable, type Draft, draftRank, draftSchema, mayBeGift, spentOn, upbringing } from './creation.ts'

const names = [
  ...['Aldric', 'Brannoc', 'Caradeg', 'Derwen', 'Elouan', 'Fenella', 'Gwenaël', 'Hervise', 'Isaut', 'Jodoc'],
  ...['Katell', 'Lunaire', 'Morvan', 'Nolwen', 'Oriane', 'Perrine', 'Riwal', 'Sezny', 'Tangui', 'Ysane'],
]

const plainTrades: Record<Language, string[]> = {
  fr: ['Soldat', 'Ménestrel', 'Forgeron', 'Colporteur', 'Chasseur', 'Scribe'],
  en: ['Soldier', 'Minstrel', 'Smith', 'Pedlar', 'Hunter', 'Scribe'],
}

/** Above this a die costs too much to leave room for a rounded character. */
const highestWorthBuying = rankOf('d12')

/** Raises dice and ratings at random, a step at a time, until no step is left that the budget allows. */
function spendAll(die: DieSource, context: Context, start: Draft, favoured: readonly Id[], budget: number): Draft {
  const raised = (draft: Draft, id: Id): Draft[] => {
    const [lowest, highest] = buyable(context, id)
    const rank = Math.max(lowest, draftRank(context, draft, id) + 1)
    if (rank > Math.min(highest, highestWorthBuying)) return []
    return [{ ...draft, aptitudes: { ...draft.aptitudes, [id]: dieOf(rank) } }]
  }
  const enriched = (draft: Draft, id: Id): Draft[] => {
    const rating = (draft.resources[id] ?? 0) + 1
    return rating > maxRating ? [] : [{ ...draft, resources: { ...draft.resources, [id]: rating } }]
  }
  const isAffordable = (draft: Draft): boolean => spentOn(context, draft) <= budget
  const listed = aptitudes.offeredIds(context)
  const core = favoured.filter((id) => listed.includes(id))
  let draft = start
  for (const id of [...core, ...core]) draft = raised(draft, id).find(isAffordable) ?? draft
  for (;;) {
    const held = listed.filter((id) => draftRank(context, draft, id) > 0)
    const steps = [
      ...[...held, ...core].flatMap((id) => raised(draft, id)),
      ...resources.offeredIds(context).flatMap((id) => enriched(draft, id)),
    ]
    const next = pick(die, steps.filter(isAffordable))
    if (!next) return draft
    draft = next
  }
}

export function randomCharacter(die: DieSource, context: Context, language: Language): { name: string; draft: Draft } {
  const background = die(10)
  const { points = 0, gifts: giftCount = 0 } = upbringing(background) ?? {}
  const personal = aptitudes.offeredIds(context).filter((id) => mayBeGift(context, id))
  const gifts = draw(die, personal, giftCount)
  const kind = die(2) === 1 ? pick(die, trades.offeredIds(context)) : undefined
  const arms = weapons.offered(context).filter(([, { natural, speciality }]) => !natural && speciality !== 'shield')
  const [main, weapon] = pick(die, arms) ?? []
  const hasShield = die(2) === 1 && !weapon?.twoHanded && weapons.offeredIds(context).includes('shield')
  const draft = draftSchema.parse({
    background,
    gifts,
    trade: kind ? { kind } : { name: pick(die, plainTrades[language]) },
    nationality: pick(die, nationalities.offeredIds(context)),
    age: 16 + die(12) + die(12),
    equipment: {
      main,
      off: hasShield ? 'shield' : null,
      armour: pick(die, armours.offeredIds(context).slice(0, 2)),
      missiles: missiles.offered(context).flatMap(([id, { speciality }]) => (gifts.includes(speciality) ? id : [])),
    },
  })
  const favoured = ['resistance', 'trade', ...(weapon ? [weapon.speciality] : []), ...(hasShield ? ['shield'] : [])]
  return { name: pick(die, names) ?? '', draft: spendAll(die, context, draft, favoured, points) }
}
