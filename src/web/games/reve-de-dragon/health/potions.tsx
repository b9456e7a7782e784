import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { potionName } from '../../../../games/reve-de-dragon/health/potions.ts'
import { potionSchema } from '../../../../games/reve-de-dragon/magic/state.ts'
import type { Character, Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { field } from '../../../core/fields.ts'
import { living } from '../../../core/people.ts'
import { useEditing } from '../../../parts/forms/editing.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Block, Chip } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { AddThing, Described } from '../sheet/parts.tsx'
import { type Action, type Table, useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'
import { healersOf, herbalist, herbField } from './care-actions.tsx'

const potionForm = { schema: potionSchema, prefix: 'field', hints: { herb: { among: 'herb' } }, omit: ['herbName'] }

/** From any of the potions that this seat holds. */
export function givePotion(
  table: Table,
  t: Translator,
  target: Id | undefined,
  chosen?: string,
): Action<{ vial: string; target: Id }> | undefined {
  const options = healersOf(table, target).flatMap((owner) =>
    Object.entries(owner.potions)
      .sort(([, a], [, b]) => b.stored - a.stored)
      .map(([id, potion]) => ({ value: `${owner.id}/${id}`, label: `${t(potionName(potion))} · ${owner.name}` })),
  )
  if (options.length === 0) return undefined
  return {
    pane: 'care',
    label: t('rdd.potion.give'),
    help: t('rdd.potion.help'),
    rule: 'RDD-56',
    fields: [
      field.choice('vial', t('rdd.potion'), options, { value: chosen }),
      field.character('target', t('rdd.patient'), living(table), target),
    ],
    command({ vial, target }, send) {
      const [who = '', potion = ''] = vial.split('/')
      return send('givePotion', { who, potion, target })
    },
  }
}

export function Potions({ person }: { person: Person }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing } = useEditing()
  const potions = Object.entries(person.potions)
  if (potions.length === 0 && !(isEditing && table.isGm)) return null
  const add = <AddThing {...potionForm} into="potions" title={t('rdd.potion')} />
  return (
    <Block title={t('field.potions')} aside={isEditing ? add : <RuleLink rule="RDD-56" />}>
      <ul className="lines">
        {potions.map(([id, potion]) => {
          const name = t(potionName(potion))
          const figures = { bonus: potion.bonus, power: potion.bonus * potion.stored }
          const give = table.controls(person.id) && givePotion(table, t, person.id, `${person.id}/${id}`)
          return (
            <li key={id}>
              <Described name={name} details={t('rdd.potion.figures', figures)} />
              {potion.permanent && <Chip tone="good">{t('field.permanent')}</Chip>}
              {give && <ActionButton small action={give} />}
              <ThingButton {...potionForm} title={name} path={['potions', id]} value={potion} />
            </li>
          )
        })}
      </ul>
    </Block>
  )
}

export function potionActions(table: Table, t: Translator, character: Character | undefined): Action[] {
  if (healersOf(table).length === 0) return []
  const brew: Action = {
    id: 'brewPotion',
    pane: 'care',
    label: t('rdd.potion.brew'),
    help: t('rdd.potion.brew.help'),
    rule: 'RDD-56',
    fields: (values) => [{ ...herbalist(table, t), label: t('ui.who') }, herbField(table, t, values)],
  }
  const give = givePotion(table, t, character?.id)
  return give ? [brew, give] : [brew]
}
