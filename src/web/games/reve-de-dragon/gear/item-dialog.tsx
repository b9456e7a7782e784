import { type ReactNode, useState } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { Refusal } from '../../../../engine/words/label.ts'
import { type Item, nameOf, type Taste } from '../../../../games/reve-de-dragon/gear/belongings.ts'
import {
  inPackingOrder,
  isContainer,
  isWithinReach,
  roomIn,
  unitWeight,
  weightOf,
} from '../../../../games/reve-de-dragon/gear/containers.ts'
import { appraise } from '../../../../games/reve-de-dragon/gear/gems.ts'
import { asLuggage, type PiecePlace, pieceAt } from '../../../../games/reve-de-dragon/gear/pieces.ts'
import { checkStowing } from '../../../../games/reve-de-dragon/gear/stowing.ts'
import { exoticismCheck, isEdible, tastingCheck } from '../../../../games/reve-de-dragon/pastimes/cooking.ts'
import type { Character, Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { drinkCheck } from '../../../../games/reve-de-dragon/time/provisions.ts'
import { tried } from '../../../core/odds.ts'
import { ablePlayers } from '../../../core/people.ts'
import { capitalised } from '../../../core/text.ts'
import { Button } from '../../../parts/button.tsx'
import { Dialog, useClose } from '../../../parts/dialog.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { NumberInput } from '../../../parts/forms/inputs.tsx'
import { Block, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { CheckOdds } from '../checks/odds.tsx'
import { peopleField } from '../fields.ts'
import { whyNoAction } from '../obstacles.ts'
import { whyNoLeisure } from '../pastimes/actions.tsx'
import { type Translator, useT, Worded } from '../pastimes/words.tsx'
import { type Action, type Table, useGame } from '../table.ts'

interface Place {
  id: Id
  /** Where it is on the sheet, if not among the items. */
  from?: PiecePlace | undefined
}

interface Props extends Place {
  owner: Character
  item: Item
}

function figuresOf(t: Translator, { owner, item }: Props): [label: string, value: string | number | undefined][] {
  const { capacity, vehicle, gem, taste } = item
  const worth = gem && appraise(gem)
  const fields = <
    K extends 'size' | 'purity' | 'quality' | 'exoticism' | 'alcohol' | 'crew' | 'speed' | 'oars' | 'handling',
  >(
    from: Partial<Record<K, string | number | undefined>> | undefined,
    keys: K[],
  ): [string, string | number | undefined][] => keys.map((key) => [t({ key: `field.${key}` }), from?.[key]])
  return [
    [t('field.quantity'), item.quantity === 1 ? undefined : item.quantity],
    [t('pack.each'), item.quantity === 1 ? undefined : unitWeight(item)],
    [t(vehicle ? 'field.cargo' : 'field.encumbrance'), weightOf(owner.items, item)],
    [t('field.capacity'), capacity],
    [t('field.resistance'), vehicle && `${vehicle.resistance} / ${vehicle.maxResistance}`],
    [t('field.structure'), vehicle && `${vehicle.structure} / ${vehicle.maxStructure}`],
    ...fields(vehicle, ['crew', 'speed', 'oars', 'handling']),
    ...fields(gem, ['size', 'purity', 'quality']),
    [t('gem.inertia'), worth?.inertia],
    [t('gem.enchantability'), worth?.enchantability],
    [t('gem.dreamPoints'), worth?.dreamPoints],
    [t('field.price'), worth && t('coin.sol', { count: worth.price })],
    ...fields(taste, ['quality', 'exoticism', 'alcohol']),
  ]
}

function Figures(props: Props): ReactNode {
  const t = useT()
  const known = figuresOf(t, props).filter(([, value]) => value !== undefined && value !== '')
  return (
    <div className="stats">
      {known.map(([label, value]) => (
        <Stat key={label} label={capitalised(label)}>
          {typeof value === 'number' ? t('pack.figure', { value }) : value}
        </Stat>
      ))}
    </div>
  )
}

/** A tap for each place that it could go to. */
function Places({ owner, id, from, item }: Props): ReactNode {
  const t = useT()
  const table = useGame()
  const close = useClose()
  const [typed, setTyped] = useState<number>()
  const { items, id: who } = owner
  const count = typed && typed < item.quantity ? Math.floor(typed) : undefined
  const busy = table.fightOf(who) ? whyNoAction(table, t, owner) : undefined
  const containers = inPackingOrder(items).filter(
    ([key, each]) => isContainer(each) && each !== item && key !== item.inside,
  )
  const mounts = Object.keys(owner.retinue ?? {}).filter(
    (key) => owner.retinue?.[key] === 'mount' && table.characterView(key),
  )
  const places = item.vehicle ? [] : containers
  if (places.length + mounts.length === 0 && item.inside === undefined) return null
  const stow = async (into?: Id): Promise<unknown> =>
    (await table.send('stow', { who, item: id, from, into, count })) && close()
  const give = async (target: Id): Promise<unknown> =>
    (await table.send('give', { who, target, good: `${from ?? 'items'}:${id}`, count })) && close()

  function whyNotInto(container: Item): string | undefined {
    const refusal = tried(() => checkStowing(items, item, container, count ?? item.quantity))
    if (!(refusal instanceof Refusal)) return undefined
    if (refusal.code === 'noRoom') return t('pack.noRoom')
    return t(refusal.code === 'packIsDown' ? 'rdd.pack.dropped' : 'pack.notThere')
  }

  return (
    <Block title={t('pack.move')} aside={<RuleLink rule="RDD-78" />}>
      {item.quantity >= 2 && (
        <NumberInput
          label={t('pack.count')}
          value={typed}
          onChange={setTyped}
          min={1}
          max={Math.floor(item.quantity)}
        />
      )}
      <div className="row">
        {item.inside !== undefined && (
          <Button disabled={busy} onClick={() => stow()}>
            {t('pack.takeOut')}
          </Button>
        )}
        {places.map(([key, container]) => (
          <Button key={key} disabled={busy ?? whyNotInto(container)} onClick={() => stow(key)}>
            {t('pack.into', { thing: nameOf('item', container), room: Math.max(0, roomIn(items, container)) })}
          </Button>
        ))}
        {mounts.map((target) => (
          <Button key={target} onClick={() => give(target)}>
            {t('pack.onto', { name: table.nameOf(target) })}
          </Button>
        ))}
      </div>
    </Block>
  )
}

function serveMeal(table: Table, t: Translator, { owner, id, item }: Props): Action {
  return {
    id: 'serveMeal',
    pane: 'sheet',
    label: t('meal.serve'),
    rule: 'RDD-80',
    args: { who: owner.id, item: id },
    fields: [peopleField(table, t, ablePlayers(table), (each) => whyNoLeisure(table, t, each))],
    obstacle: ({ party = [] }) =>
      party.length > Math.ceil(item.quantity)
        ? t('refusal.tooFewOf', { thing: nameOf('item', item), count: item.quantity })
        : undefined,
  }
}

function TasteOdds({ eater, taste }: { eater: Person; taste: Taste }): ReactNode {
  const t = useT()
  const { now } = useGame().clock
  return (
    <>
      <CheckOdds check={exoticismCheck(eater, now, taste)} caption={t('meal.toDare')} />
      <CheckOdds check={tastingCheck(eater, now, taste)} caption={t('meal.toRelish')} />
      {taste.alcohol !== undefined && (
        <CheckOdds check={drinkCheck(eater, now, taste.alcohol)} caption={t('meal.toHold')} />
      )}
    </>
  )
}

function Meal(props: Props): ReactNode {
  const t = useT()
  const table = useGame()
  const close = useClose()
  const { owner, id, item } = props
  const eat = async (): Promise<unknown> => (await table.send('eat', { who: owner.id, item: id })) && close()
  if (owner.kind !== 'person' && !table.isGm) return null
  return (
    <Block title={t('meal.title')} aside={<RuleLink rule="RDD-80" />}>
      {owner.kind === 'person' && item.taste && <TasteOdds eater={owner} taste={item.taste} />}
      <div className="row">
        {owner.kind === 'person' && (
          <Button look="primary" disabled={whyNoLeisure(table, t, owner)} onClick={eat}>
            {t(item.kind === 'water' || item.taste?.alcohol !== undefined ? 'meal.drink' : 'meal.eat')}
          </Button>
        )}
        {table.isGm && <ActionButton action={serveMeal(table, t, props)} />}
      </div>
    </Block>
  )
}

function Shown({ who, id, from }: Place & { who: Id }): ReactNode {
  const t = useT()
  const table = useGame()
  const owner = table.character(who)
  const piece = from && owner?.kind === 'person' ? pieceAt(owner, from, id) : undefined
  const item = from ? piece && asLuggage(piece) : owner?.items[id]
  if (!owner || !item) return <Dialog title={t('item.unnamed')}>{t('pack.gone')}</Dialog>
  const props = { owner, id, from, item }
  const isAtHand = isWithinReach(owner.items, item)
  const mayUse = table.controls(who) && isAtHand && item.quantity > 0
  return (
    <Dialog
      title={t(nameOf('item', item))}
      aside={<RuleLink rule={item.gem ? 'RDD-79' : item.vehicle ? 'RDD-77' : 'RDD-12'} />}
    >
      <Figures {...props} />
      {!isAtHand && <p className="hint">{t('pack.outOfReach')}</p>}
      {mayUse && isEdible(item) && <Meal {...props} />}
      {mayUse && <Places {...props} />}
    </Dialog>
  )
}

/** One thing of a pack: its figures, and all that can be done with it. */
export function ItemDialog(props: Place & { who: Id }): ReactNode {
  return (
    <Worded>
      <Shown {...props} />
    </Worded>
  )
}
