import type { ReactNode } from 'react'
import { own } from '../../../../engine/data.ts'
import type { Priced } from '../../../../games/reve-de-dragon/creation/draft.ts'
import { armourList, weaponList } from '../../../../games/reve-de-dragon/gear/arm-lists.ts'
import { containerList } from '../../../../games/reve-de-dragon/gear/special-wares.ts'
import { herbList, itemList } from '../../../../games/reve-de-dragon/gear/wares.ts'
import { Select } from '../../../parts/forms/inputs.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { useT } from '../words.ts'
import { type PartProps, Stepper } from './stepper.tsx'

const departments = [
  { field: 'weapons', list: weaponList, most: 20, label: 'rdd.addWeapon' },
  { field: 'items', list: itemList, most: 1000, label: 'rdd.add.item' },
  { field: 'herbs', list: herbList, most: 1000, label: 'rdd.add.herb' },
  { field: 'containers', list: containerList, most: 20, label: 'rdd.add.container' },
] as const

export function Shop({ draft, set, context }: PartProps): ReactNode {
  const t = useT()
  const priceOf = (sols = 0): string => t('rdd.price', { deniers: Math.round(sols * 100) })
  const choicesIn = (list: Priced) =>
    list
      .offered(context)
      .map(([value, { price }]) => ({ value, label: `${t(list.label(context, value))} (${priceOf(price)})` }))
  return (
    <Block title={t('rdd.create.shop')} aside={<RuleLink rule="RDD-11" />}>
      <div className="fields">
        {departments.map(({ field, list, label }) => (
          <Select
            key={field}
            label={t(label)}
            options={choicesIn(list)}
            value=""
            onChange={(id) => set({ [field]: { ...draft[field], [id]: (own(draft[field], id) ?? 0) + 1 } })}
          />
        ))}
        <Select<string | null>
          label={t('field.armour')}
          options={[{ value: null, label: t('ui.none') }, ...choicesIn(armourList)]}
          value={draft.armour}
          onChange={(armour) => set({ armour })}
        />
      </div>
      <div className="rdd-steppers">
        {departments.flatMap(({ field, list, most }) =>
          Object.entries(draft[field])
            .filter(([, count]) => count > 0)
            .map(([id, count]) => (
              <Stepper
                key={`${field}/${id}`}
                label={t(list.label(context, id))}
                note={priceOf(count * (list.get(context, id)?.price ?? 0))}
                min={0}
                max={most}
                value={count}
                onChange={(wanted) => set({ [field]: { ...draft[field], [id]: wanted } })}
              />
            )),
        )}
      </div>
    </Block>
  )
}
