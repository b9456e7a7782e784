import { type ReactNode, useState } from 'react'
import { money } from '../../../../engine/rules/goods.ts'
import type { Id } from '../../../../engine/state.ts'
import { coins, type Item, itemSchema, nameOf } from '../../../../games/reve-de-dragon/gear/belongings.ts'
import {
  contentsWeight,
  isContainer,
  itemsIn,
  roomIn,
  weightOf,
} from '../../../../games/reve-de-dragon/gear/containers.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { Button } from '../../../parts/button.tsx'
import { useOpen } from '../../../parts/dialog.tsx'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Block, Chip, Stat } from '../../../parts/layout.tsx'
import { AddItem, ItemDialog, Pastimes, Retinue } from '../lazy.ts'
import { whyNoAction } from '../obstacles.ts'
import { AddThing } from '../sheet/parts.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import { Load } from './load.tsx'

const itemForm = { schema: itemSchema, prefix: 'field', omit: ['kind', 'inside', 'dropped', 'piece'] }

interface LineProps {
  owner: Character
  id: Id
  item: Item
}

function Line({ owner, id, item }: LineProps): ReactNode {
  const t = useT()
  const open = useOpen()
  const { isEditing } = useEditing()
  const name = t(nameOf('item', item))
  return (
    <Stat label={name} onClick={isEditing ? undefined : () => open(<ItemDialog who={owner.id} id={id} />)}>
      {!item.piece && (!isContainer(item) || item.quantity !== 1) && (
        <Value path={['items', id, 'quantity']} value={item.quantity} label={name} min={0} />
      )}
      <small>{t('rdd.pack.weight', { weight: weightOf(owner.items, item) })}</small>
      {!item.piece && <ThingButton {...itemForm} title={name} path={['items', id]} value={item} />}
    </Stat>
  )
}

function Container({ owner, id, item }: LineProps): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing } = useEditing()
  const { items, id: who } = owner
  const mayDrop = table.controls(who) && !isEditing && !item.vehicle && item.inside === undefined
  const filling = t('rdd.pack.filling', { load: contentsWeight(items, item), capacity: item.capacity ?? 0 })
  const [verb, name] = [t(item.dropped ? 'rdd.pickUp' : 'rdd.pack.drop'), t(nameOf('item', item))]
  return (
    <div className="rdd-container">
      <div className="row">
        <Line owner={owner} id={id} item={item} />
        {mayDrop && (
          <Button
            small
            label={`${verb} (${name})`}
            disabled={item.dropped && whyNoAction(table, t, owner)}
            onClick={() => table.send(item.dropped ? 'pickUpPack' : 'dropPack', { who, item: id })}
          >
            {verb}
          </Button>
        )}
      </div>
      <p className="hint">
        {filling} {roomIn(items, item) < 0 && <Chip tone="bad">{t('modifier.overload')}</Chip>}{' '}
        {item.dropped && <Chip tone="bad">{t('rdd.pack.dropped')}</Chip>}
      </p>
      <Contents owner={owner} container={id} />
    </div>
  )
}

/** A container stands apart once there is something in it, or while it is on the ground. */
function Contents({
  owner,
  container,
  children,
}: {
  owner: Character
  container?: Id
  children?: ReactNode
}): ReactNode {
  const held = itemsIn(owner.items, container)
  const isApart = ([id, item]: [Id, Item]): boolean => item.dropped || itemsIn(owner.items, id).length > 0
  return (
    <>
      <div className="stats wide">
        {held.map((each) => !isApart(each) && <Line key={each[0]} owner={owner} id={each[0]} item={each[1]} />)}
        {children}
      </div>
      {held.filter(isApart).map(([id, item]) => (
        <Container key={id} owner={owner} id={id} item={item} />
      ))}
    </>
  )
}

export function Pack({ character }: { character: Character }): ReactNode {
  const t = useT()
  const { isEditing } = useEditing()
  const { purse = 0, items, retinue = {} } = character
  const isBare = character.kind === 'creature' && !character.loadLimit && Object.keys(items).length + purse === 0
  const add = <AddThing {...itemForm} into="items" title={t('item.unnamed')} />
  return (
    <>
      {(isEditing || !isBare) && (
        <Block chapter="gear" title={t('field.items')} aside={add}>
          <Contents owner={character}>
            <Stat label={t(isEditing ? 'field.purse' : 'common.purse')}>
              <Value path={['purse']} value={purse} label={t('field.purse')} min={0}>
                {t(money(coins, purse))}
              </Value>
            </Stat>
          </Contents>
          {isEditing && <AddItem />}
          <Load character={character} />
        </Block>
      )}
      {Object.keys(retinue).length > 0 && <Retinue leader={character} />}
    </>
  )
}

/** Its forms and their words are fetched when it is opened. */
export function PastimesFold({ character }: { character: Character }): ReactNode {
  const t = useT()
  const { controls, isGm } = useGame()
  const [isOpen, setOpen] = useState(false)
  if (!controls(character.id)) return null
  return (
    <details className="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('rdd.pastimes', { isGm })}</summary>
      {isOpen && <Pastimes character={character} />}
    </details>
  )
}
