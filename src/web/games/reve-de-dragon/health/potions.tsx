import { type ReactNode, useState } from 'react'
import { best } from '../../../../engine/data.ts'
import { inParty } from '../../../../engine/rules/roles.ts'
import type { Id } from '../../../../engine/state.ts'
import { duration } from '../../../../engine/time/calendar.ts'
import { potionName } from '../../../../games/reve-de-dragon/gear/belongings.ts'
import { powerOf } from '../../../../games/reve-de-dragon/health/potion-figures.ts'
import { cureBy } from '../../../../games/reve-de-dragon/health/potions.ts'
import { resistanceCheck } from '../../../../games/reve-de-dragon/magic/points.ts'
import type { Potion } from '../../../../games/reve-de-dragon/magic/state.ts'
import { lifeLost } from '../../../../games/reve-de-dragon/sheet/body.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { calendar } from '../../../../games/reve-de-dragon/time/calendar.ts'
import type { AnyAction } from '../../../core/forms/actions.ts'
import { field } from '../../../core/forms/fields.ts'
import { ActionDialog } from '../../../parts/forms/form.tsx'
import { CheckOdds } from '../checks/odds.tsx'
import { mortals } from '../fields.ts'
import { whyNoAction, whyNone } from '../obstacles.ts'
import { type Action, type Table, useGame } from '../table.ts'
import { type Translator, useT, word } from '../words.ts'
import { healersOf } from './care-actions.tsx'
import { potionFigures } from './potion-terms.ts'

/** The one that heals most first and, among plain decoctions, the best. */
export function byStrength(a: Potion, b: Potion): number {
  return powerOf(b) - powerOf(a) || b.bonus - a.bonus
}

/** RDD-56: what it does if its magic takes, and the odds of that. */
function PotionEffect({ potion, drinker }: { potion: Potion; drinker: Character }): ReactNode {
  const t = useT()
  const { clock } = useGame()
  if (potion.stored === 0) return <p>{t('rdd.potion.plain', { bonus: potion.bonus })}</p>
  const { wounds, life, sleep } = cureBy(potion, drinker)
  if (sleep === 0) return <p className="toned dire">{t('rdd.potion.wasted', { name: drinker.name })}</p>
  const list = wounds.map(([, { grade }]) => word('wound.named', { grade }))
  if (life > 0) list.push(word('rdd.potion.life', { count: life }))
  return (
    <>
      <p>{t('rdd.potion.cures', { cured: { list }, sleep: duration(calendar, sleep) })}</p>
      <CheckOdds small check={resistanceCheck(drinker, clock.now, 'RDD-56')} caption={t('rdd.potion.resisted')} />
    </>
  )
}

type PotionValues = { vial: string; target: Id }

/** From any of the potions that this seat holds. Unless it is `forWhom`, it is for whoever it would heal most. */
export function givePotion(
  table: Table,
  t: Translator,
  { forWhom, chosen }: { forWhom?: Id; chosen?: string } = {},
): Action<PotionValues> | undefined {
  const vials = healersOf(table, forWhom)
    .flatMap((owner) =>
      Object.entries(owner.potions).map(([id, potion]) => ({ key: `${owner.id}/${id}`, owner, id, potion })),
    )
    .sort((a, b) => byStrength(a.potion, b.potion))
  const vialOf = (key: string | undefined) => vials.find((vial) => vial.key === key)
  const options = vials.map(({ key, owner, potion }) => ({
    value: key,
    label: `${t(potionName(potion))} · ${potionFigures(t, potion)} · ${owner.name}`,
    disabled: whyNoAction(table, t, owner),
  }))
  const first = vialOf(chosen) ?? vials[0]
  if (!first) return undefined
  const companions = table.characters.filter((each) => inParty(each) && !each.dead)
  const need = (each: Character): number => cureBy(first.potion, each).sleep + lifeLost(each)
  const neediest = best([first.owner, ...companions], need)
  const action: Action<PotionValues> = {
    pane: 'care',
    label: t('rdd.potion.give'),
    help: t('rdd.potion.help'),
    rule: 'RDD-56',
    disabled: whyNone(options.filter(({ value }) => value === (chosen ?? value))),
    fields: [
      field.choice('vial', t('rdd.potion'), options, { value: chosen }),
      field.character('target', t('rdd.patient'), mortals(table), forWhom ?? neediest?.id),
    ],
    obstacle({ vial, target }) {
      const drinker = table.character(target)
      const isTooSoon = drinker && drinker.decoction !== null && vialOf(vial)?.potion.stored === 0
      return isTooSoon ? t('refusal.decoctionAlreadyDrunk', { name: drinker.name }) : undefined
    },
    command({ vial, target }, send) {
      const { owner, id } = vialOf(vial) ?? first
      return send('givePotion', { who: owner.id, potion: id, target })
    },
    preview({ vial, target }) {
      const [potion, drinker] = [vialOf(vial)?.potion, table.character(target)]
      return potion && drinker && <PotionEffect potion={potion} drinker={drinker} />
    },
  }
  return action
}

export function GivePotion(which: { forWhom?: Id; chosen: string }): ReactNode {
  const [table, t] = [useGame(), useT()]
  // As it was when opened: the potion leaves the sheet before the form closes.
  const [action] = useState(() => givePotion(table, t, which))
  return action && <ActionDialog action={action as AnyAction} />
}
