import type { ReactNode } from 'react'
import { money } from '../../../../engine/rules/goods.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { coins, itemSchema, nameOf } from '../../../../games/reve-de-dragon/gear/belongings.ts'
import { itemLists, listedItem } from '../../../../games/reve-de-dragon/gear/wares.ts'
import { loadOf, overloadOf } from '../../../../games/reve-de-dragon/sheet/body.ts'
import { derive } from '../../../../games/reve-de-dragon/sheet/characteristics.ts'
import type { Character, Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { entryChoices } from '../../../core/forms/fields.ts'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { Select } from '../../../parts/forms/inputs.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Block, Chip, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { AddThing } from '../sheet/parts.tsx'
import { useGame } from '../table.ts'
import { useT, wordFor } from '../words.ts'

const itemForm = { schema: itemSchema, prefix: 'field', omit: ['kind'] }

function Load({ person }: { person: Person }): ReactNode {
  const t = useT()
  const overload = overloadOf(person)
  return (
    <p className="hint">
      <RuleLink rule="RDD-12">
        {t('rdd.load', { load: loadOf(person), limit: derive(person.characteristics).encumbrance })}
      </RuleLink>{' '}
      {overload > 0 && <Chip tone="bad">{`${t('modifier.overload')} ${signed(-overload)}`}</Chip>}
    </p>
  )
}

export function Pack({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing, apply } = useEditing()
  const { purse = 0 } = character
  const items = Object.entries(character.items)
  if (character.kind === 'creature' && !isEditing && items.length + purse === 0) return null
  const add = <AddThing {...itemForm} into="items" title={t('item.unnamed')} />
  return (
    <Block title={t('field.items')} aside={add}>
      <div className="stats wide">
        {items.map(([id, item]) => {
          const name = t(nameOf('item', item))
          return (
            <Stat key={id} label={name}>
              <Value path={['items', id, 'quantity']} value={item.quantity} label={name} min={0} />
              <ThingButton {...itemForm} title={name} path={['items', id]} value={item} />
            </Stat>
          )
        })}
        <Stat label={t(isEditing ? 'field.purse' : 'common.purse')}>
          <Value path={['purse']} value={purse} label={t('field.purse')} min={0}>
            {t(money(coins, purse))}
          </Value>
        </Stat>
      </div>
      {isEditing && (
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
        </div>
      )}
      {character.kind === 'person' && <Load person={character} />}
    </Block>
  )
}
