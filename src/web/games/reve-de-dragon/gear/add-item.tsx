import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { specialWares } from '../../../../games/reve-de-dragon/gear/special-wares.ts'
import { itemLists, listedItem } from '../../../../games/reve-de-dragon/gear/wares.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { entryChoices } from '../../../core/forms/fields.ts'
import { useEditing } from '../../../parts/forms/editing.tsx'
import { Select } from '../../../parts/forms/inputs.tsx'
import { useGame } from '../table.ts'
import { useT, wordFor } from '../words.ts'

/** While a sheet is being corrected, adds a thing from one of the lists. */
export function AddItem(): ReactNode {
  const t = useT()
  const table = useGame()
  const { apply } = useEditing()
  const wares = specialWares(table).map((ware) => ({ ...ware, value: `${ware.list.kind}:${ware.id}` }))

  function addSpecial(chosen: string): void {
    const { item, contents = {} } = wares.find(({ value }) => value === chosen) ?? {}
    const inside: Id = randomId()
    const cargo = Object.values(contents).map((each) => ({ path: ['items', randomId()], value: { ...each, inside } }))
    void apply({ path: ['items', inside], value: item }, ...cargo)
  }

  return (
    <div className="fields">
      {itemLists.map((list) => (
        <Select
          key={list.kind}
          label={t(wordFor('rdd.add', list.kind))}
          options={entryChoices(t, table, list)}
          value=""
          onChange={(id) => void apply({ path: ['items', randomId()], value: listedItem(table, list, id, 1) })}
        />
      ))}
      <Select
        label={t('rdd.add.special')}
        options={wares.map(({ value, list, id }) => ({ value, label: t(list.label(table, id)) }))}
        value=""
        onChange={addSpecial}
      />
    </div>
  )
}
