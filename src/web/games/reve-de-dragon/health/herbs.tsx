import type { ReactNode } from 'react'
import { best } from '../../../../engine/data.ts'
import { inParty } from '../../../../engine/rules/roles.ts'
import type { Id } from '../../../../engine/state.ts'
import { herbList } from '../../../../games/reve-de-dragon/gear/wares.ts'
import { gravity, herbBonus, herbsOf, sprigsToBrew } from '../../../../games/reve-de-dragon/health/care.ts'
import { lifeLost } from '../../../../games/reve-de-dragon/sheet/body.ts'
import type { Character, Person, Wound } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { type Choice, type Field, field } from '../../../core/forms/fields.ts'
import { characterChoices, living } from '../../../core/people.ts'
import { barred, type Reason, whyNoAction, whyNone } from '../obstacles.ts'
import type { Action, Table } from '../table.ts'
import type { Translator } from '../words.ts'
import { healersOf } from './care-actions.tsx'

interface HerbValues {
  who?: Id
  target?: Id
  herb?: Id
}

interface Dose {
  id: Id
  level: number
  count: number
  needed: number
  bonus: number
}

interface HerbForm {
  /** Why nobody can use a herb on this patient. */
  whyNot(target?: Id): Reason
  fields(values: HerbValues): Field<'who' | 'herb'>[]
  preview(values: HerbValues): ReactNode
}

/** RDD-54, RDD-55: who uses which herb. It starts from the best bonus and, of two herbs that give it, the weaker. */
function herbForm(table: Table, t: Translator, healers: Person[], sprigsAt: (level: number) => number): HerbForm {
  const dosesOf = (...owners: (Id | undefined)[]): Dose[] =>
    herbsOf(
      table,
      owners.flatMap((id) => table.character(id) ?? []),
    ).map((herb) => {
      const needed = sprigsAt(herb.level)
      return { ...herb, needed, bonus: herbBonus(herb.level, herb.count, needed) }
    })
  const bestBonus = (who: Id, target?: Id): number => Math.max(0, ...dosesOf(who, target).map(({ bonus }) => bonus))
  function whyNoHerb(who: Id, target?: Id): Reason {
    if (dosesOf(who, target).length === 0) return t('rdd.why.noHerb')
    return bestBonus(who, target) === 0 ? t('rdd.why.fewSprigs') : undefined
  }
  // Those who have the herbs come first, since their reason is the one worth giving.
  const herbalists = (target?: Id): Choice<Id>[] =>
    barred(
      table,
      characterChoices(
        table,
        healers.toSorted((a, b) => bestBonus(b.id, target) - bestBonus(a.id, target)),
      ),
      (healer) => whyNoHerb(healer.id, target) ?? whyNoAction(table, t, healer),
    )
  return {
    whyNot: (target) => whyNone(herbalists(target)),
    fields({ who, target }) {
      const doses = dosesOf(who, target)
      const herbs = doses.map(({ id, level, count, bonus }) => ({
        value: id,
        label: t('rdd.herb', { herb: herbList.label(table, id), level, count }),
        disabled: bonus === 0 && t('rdd.why.fewSprigs'),
      }))
      return [
        field.choice('who', t('rdd.herbalist'), herbalists(target)),
        field.choice('herb', t('rdd.herbs'), herbs, { value: best(doses, ({ bonus }) => bonus)?.id }),
      ]
    },
    preview({ who, target, herb }) {
      const dose = dosesOf(who, target).find(({ id }) => id === herb)
      if (!dose) return null
      const used = Math.min(dose.count, dose.needed)
      return <p className="lead">{t('rdd.herb.gives', { bonus: dose.bonus, used, short: dose.needed - used })}</p>
    },
  }
}

export function applyHerb(table: Table, t: Translator, target: Id, id: Id, { grade }: Wound): Action {
  const form = herbForm(table, t, healersOf(table, target), () => gravity[grade])
  return {
    id: 'applyHerb',
    pane: 'care',
    label: t('rdd.tend', { care: t('rdd.herbs'), name: table.nameOf(target) }),
    help: t('rdd.herbs.help'),
    rule: 'RDD-54',
    args: { target, wound: id },
    disabled: form.whyNot(target),
    fields: (values) => form.fields({ ...values, target }),
    preview: (values) => form.preview({ ...values, target }),
  }
}

export function giveDecoction(table: Table, t: Translator, character: Character | undefined): Action {
  const form = herbForm(table, t, healersOf(table), sprigsToBrew)
  const patients = living(table).map((option) => {
    const hasDrunk = (table.character(option.value)?.decoction ?? null) !== null
    return { ...option, disabled: hasDrunk ? t('rdd.why.decoction') : form.whyNot(option.value) }
  })
  const weakened = table.characters.filter((each) => inParty(each) && !each.dead && lifeLost(each) > 0)
  const neediest = character && lifeLost(character) > 0 ? character : (best(weakened, lifeLost) ?? character)
  return {
    id: 'giveDecoction',
    pane: 'care',
    label: t('rdd.decoction'),
    help: t('rdd.decoction.help'),
    rule: 'RDD-55',
    disabled: whyNone(patients),
    fields: (values) => [field.character('target', t('rdd.patient'), patients, neediest?.id), ...form.fields(values)],
    preview: form.preview,
  }
}

export function brewPotion(table: Table, t: Translator): Action {
  const form = herbForm(table, t, healersOf(table), sprigsToBrew)
  return {
    id: 'brewPotion',
    pane: 'care',
    label: t('rdd.potion.brew'),
    help: t('rdd.potion.brew.help'),
    rule: 'RDD-56',
    disabled: form.whyNot(),
    fields: form.fields,
    preview: form.preview,
  }
}
