import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../../engine/state.ts'
import { signed, type Translator } from '../../../engine/translate.ts'
import {
  armourSchema,
  isBroken,
  isRuined,
  itemSchema,
  nameOf,
  type Weapon,
  weaponSchema,
} from '../../../games/reve-de-dragon/belongings.ts'
import { loadOf, overloadOf } from '../../../games/reve-de-dragon/body.ts'
import { derive } from '../../../games/reve-de-dragon/characteristics.ts'
import type { Person } from '../../../games/reve-de-dragon/sheet.ts'
import { armourList, copyOf, itemList, itemOf, weaponList } from '../../../games/reve-de-dragon/wares.ts'
import { randomId } from '../../../table/ids.ts'
import { useT } from '../../core/wording.tsx'
import { Button } from '../../parts/button.tsx'
import { useEditing, Value } from '../../parts/editing.tsx'
import { Select } from '../../parts/inputs.tsx'
import { Block, Chip, Stat } from '../../parts/layout.tsx'
import { RuleLink } from '../../parts/rule.tsx'
import { ThingButton } from '../../parts/thing.tsx'
import { entriesOf } from './fields.ts'
import { useGame } from './table.ts'

const weaponForm = {
  schema: weaponSchema,
  prefix: 'field',
  omit: ['kind'],
}
const armourForm = { schema: armourSchema, prefix: 'field', omit: ['kind'] }
const itemForm = { schema: itemSchema, prefix: 'field', hints: { kind: { words: 'item' } } }

function figuresOf(t: Translator, { oneHand, twoHands, ranged, resistance }: Weapon): string {
  const damage = [oneHand, twoHands, ranged].flatMap((grip) => (grip ? signed(grip.damage) : []))
  return [
    t('rdd.damage', { damage: [...new Set(damage)].join('/') }),
    resistance !== null && `${t('field.resistance')}\u00a0${resistance}`,
    ranged && `${ranged.short}/${ranged.medium}/${ranged.extreme}\u00a0m`,
  ]
    .filter(Boolean)
    .join(' · ')
}

function WeaponLine({ person, id, weapon }: { person: Person; id: Id; weapon: Weapon }): ReactNode {
  const t = useT()
  const { controls, fightOf, send, isGm } = useGame()
  const { apply, isEditing } = useEditing()
  const name = t(nameOf('weapon', weapon))
  const held = (['main', 'off'] as const).find((hand) => person.hands[hand] === id)
  const hand = held ?? (weapon.group === 'shield' ? 'off' : 'main')
  // In a fight, hands follow the declared intention.
  const mayDraw =
    controls(person.id) && !isEditing && !weapon.dropped && !isBroken(weapon) && (isGm || !fightOf(person.id))
  const mayTakeOff =
    mayDraw &&
    !held &&
    hand === 'main' &&
    weapon.oneHand &&
    person.hands.main &&
    !person.hands.both &&
    !person.hands.off
  return (
    <li>
      <div>
        <strong>{name}</strong> <small>{figuresOf(t, weapon)}</small>
      </div>
      {isBroken(weapon) && <Chip tone="dire">{t('rdd.broken')}</Chip>}
      {weapon.dropped && <Chip tone="bad">{t('field.dropped')}</Chip>}
      {weapon.dropped && controls(person.id) && (
        <Button small onClick={() => send('pickUp', { who: person.id, weapon: id })}>
          {t('rdd.pickUp')}
        </Button>
      )}
      {mayTakeOff && (
        <Button small look="quiet" onClick={() => apply({ path: ['hands', 'off'], value: id })}>
          {t('rdd.offHand')}
        </Button>
      )}
      {mayDraw ? (
        <Button
          small
          look="quiet"
          pressed={held !== undefined}
          onClick={() => apply({ path: ['hands', hand], value: held ? null : id })}
        >
          {t(held ? 'field.hands' : 'rdd.draw')}
        </Button>
      ) : (
        held && <Chip>{t('field.hands')}</Chip>
      )}
      <ThingButton {...weaponForm} title={name} path={['weapons', id]} value={weapon} />
    </li>
  )
}

function Arms({ person }: { person: Person }): ReactNode {
  const t = useT()
  const { isEditing, apply } = useEditing()
  const table = useGame()
  const { armour } = person
  return (
    <Block title={t('rdd.arms')} aside={<RuleLink rule="RDD-32" />}>
      <ul className="lines">
        {Object.entries(person.weapons).map(([id, weapon]) => (
          <WeaponLine key={id} person={person} id={id} weapon={weapon} />
        ))}
        {armour && (
          <li>
            <div>
              <strong>{t(nameOf('armour', armour))}</strong>{' '}
              <small>
                {t('rdd.armour', { protection: armour.protection, penalty: signed(armour.penalty), wear: armour.wear })}
              </small>
            </div>
            {armour.degraded > 0 && (
              <Chip tone="bad">{t(isRuined(armour) ? 'rdd.ruined' : 'rdd.degraded', { steps: armour.degraded })}</Chip>
            )}
            <ThingButton {...armourForm} title={t('field.armour')} path={['armour']} value={armour} />
          </li>
        )}
      </ul>
      {!isEditing && !armour && Object.keys(person.weapons).length === 0 && (
        <p className="hint">{t('rdd.arms.none')}</p>
      )}
      {isEditing && (
        <div className="fields">
          <Select
            label={t('rdd.addWeapon')}
            options={entriesOf(table, t, weaponList)}
            value=""
            onChange={(id) => void apply({ path: ['weapons', randomId()], value: copyOf(table, weaponList, id) })}
          />
          <Select
            label={t('rdd.wearArmour')}
            options={entriesOf(table, t, armourList)}
            value=""
            onChange={(id) => void apply({ path: ['armour'], value: copyOf(table, armourList, id) })}
          />
        </div>
      )}
    </Block>
  )
}

export function Gear({ person }: { person: Person }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing, apply } = useEditing()
  const overload = overloadOf(person)
  const add = (
    <ThingButton {...itemForm} isNew icon={Plus} title={t('item.unnamed')} path={['items', randomId()]}>
      {t('ui.add')}
    </ThingButton>
  )
  return (
    <>
      <Arms person={person} />
      <Block title={t('field.items')} aside={add}>
        <div className="stats wide">
          {Object.entries(person.items).map(([id, item]) => {
            const name = t(nameOf('item', item))
            return (
              <Stat key={id} label={name}>
                <Value path={['items', id, 'quantity']} value={item.quantity} label={name} min={0} />
                <ThingButton {...itemForm} title={name} path={['items', id]} value={item} />
              </Stat>
            )
          })}
          <Stat label={t('rdd.purse')}>
            <Value path={['purse']} value={person.purse} label={t('field.purse')} min={0}>
              {t('rdd.coins', { sols: Math.floor(person.purse / 100), deniers: person.purse % 100 })}
            </Value>
          </Stat>
        </div>
        {isEditing && (
          <div className="fields">
            <Select
              label={t('rdd.addItem')}
              options={entriesOf(table, t, itemList)}
              value=""
              onChange={(id) => void apply({ path: ['items', randomId()], value: itemOf(table, id, 1) })}
            />
          </div>
        )}
        <p className="hint">
          <RuleLink rule="RDD-12">
            {t('rdd.load', { load: loadOf(person), limit: derive(person.characteristics).encumbrance })}
          </RuleLink>{' '}
          {overload > 0 && <Chip tone="bad">{`${t('modifier.overload')} ${signed(-overload)}`}</Chip>}
        </p>
      </Block>
    </>
  )
}
