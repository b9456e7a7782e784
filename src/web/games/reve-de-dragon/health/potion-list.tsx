import type { ReactNode } from 'react'
import { inParty } from '../../../../engine/rules/roles.ts'
import { potionName } from '../../../../games/reve-de-dragon/gear/belongings.ts'
import { potionSchema } from '../../../../games/reve-de-dragon/magic/state.ts'
import { isConscious } from '../../../../games/reve-de-dragon/sheet/body.ts'
import type { Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { Button } from '../../../parts/button.tsx'
import { useOpen } from '../../../parts/dialog.tsx'
import { useEditing } from '../../../parts/forms/editing.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Block, Chip } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { PackButton } from '../gear/pack-button.tsx'
import { GivePotion } from '../lazy.ts'
import { whyNoAction } from '../obstacles.ts'
import { AddThing, Described } from '../sheet/parts.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import { potionFigures } from './potion-terms.ts'

const potionForm = { schema: potionSchema, prefix: 'field', hints: { herb: { among: 'herb' } }, omit: ['herbName'] }

export function Potions({ person }: { person: Person }): ReactNode {
  const t = useT()
  const table = useGame()
  const open = useOpen()
  const { isEditing } = useEditing()
  const potions = Object.entries(person.potions)
  if (potions.length === 0 && !(isEditing && table.isGm)) return null
  const mayGive = table.controls(person.id) && isConscious(person)
  const add = <AddThing {...potionForm} into="potions" title={t('rdd.potion')} />
  return (
    <Block title={t('field.potions')} aside={isEditing ? add : <RuleLink rule="RDD-56" />}>
      <ul className="lines">
        {potions.map(([id, potion]) => {
          const name = t(potionName(potion))
          const giving = <GivePotion forWhom={inParty(person) ? undefined : person.id} chosen={`${person.id}/${id}`} />
          return (
            <li key={id}>
              <Described name={name} details={potionFigures(t, potion)} />
              {potion.permanent && <Chip tone="good">{t('field.permanent')}</Chip>}
              {mayGive && (
                <Button small disabled={whyNoAction(table, t, person)} onClick={() => open(giving)}>
                  {t('rdd.potion.give')}
                </Button>
              )}
              <PackButton person={person} from="potions" id={id} name={name} />
              <ThingButton {...potionForm} title={name} path={['potions', id]} value={potion} />
            </li>
          )
        })}
      </ul>
    </Block>
  )
}
