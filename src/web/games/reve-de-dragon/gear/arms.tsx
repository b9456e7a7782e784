import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { armourList, listedArmour, listedWeapon, weaponList } from '../../../../games/reve-de-dragon/gear/arm-lists.ts'
import {
  type Armour,
  armourSchema,
  damageOf,
  isBroken,
  isRuined,
  nameOf,
  type Weapon,
  weaponSchema,
} from '../../../../games/reve-de-dragon/gear/belongings.ts'
import type { Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { entryChoices } from '../../../core/forms/fields.ts'
import { Button } from '../../../parts/button.tsx'
import { useEditing } from '../../../parts/forms/editing.tsx'
import { Select } from '../../../parts/forms/inputs.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Block, Chip } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { whyNoWork } from '../obstacles.ts'
import { Described } from '../sheet/parts.tsx'
import { useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'
import { PackButton } from './pack-button.tsx'

const weaponForm = { schema: weaponSchema, prefix: 'field', omit: ['kind'] }
const armourForm = { schema: armourSchema, prefix: 'field', omit: ['kind'] }

function figuresOf(t: Translator, weapon: Weapon): string {
  const { ranged, resistance } = weapon
  return [
    t('rdd.damage', { damage: damageOf(weapon) }),
    resistance !== null && `${t('field.resistance')}\u00a0${resistance}`,
    ranged && `${ranged.short}/${ranged.medium}/${ranged.extreme}\u00a0m`,
    t('rdd.pack.weight', { weight: weapon.encumbrance }),
  ]
    .filter(Boolean)
    .join(' · ')
}

function WeaponLine({ person, id, weapon }: { person: Person; id: Id; weapon: Weapon }): ReactNode {
  const t = useT()
  const table = useGame()
  const { controls, fightOf, send, isGm } = table
  const { apply, isEditing } = useEditing()
  const name = t(nameOf('weapon', weapon))
  const held = (['main', 'off'] as const).find((hand) => person.hands[hand] === id)
  const hand = held ?? (weapon.group === 'shield' ? 'off' : 'main')
  // In a fight, hands follow the declared intention.
  const mayDraw =
    controls(person.id) && !isEditing && !weapon.dropped && !isBroken(weapon) && (isGm || !fightOf(person.id))
  const { main, off, both } = person.hands
  const fitsOffHand = !held && hand === 'main' && weapon.oneHand && main && !both && !off
  return (
    <li>
      <Described name={name} details={figuresOf(t, weapon)} />
      {isBroken(weapon) && <Chip tone="dire">{t('rdd.broken')}</Chip>}
      {weapon.dropped && <Chip tone="bad">{t('field.dropped')}</Chip>}
      {weapon.dropped && controls(person.id) && (
        <Button
          small
          disabled={whyNoWork(table, t, person)}
          onClick={() => send('pickUp', { who: person.id, weapon: id })}
        >
          {t('rdd.pickUp')}
        </Button>
      )}
      {mayDraw && fitsOffHand && (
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
      {!weapon.dropped && <PackButton person={person} from="weapons" id={id} name={name} />}
      <ThingButton {...weaponForm} title={name} path={['weapons', id]} value={weapon} />
    </li>
  )
}

/** Without an id, the suit that is worn. */
function ArmourLine({ person, armour, id }: { person: Person; armour: Armour; id?: Id }): ReactNode {
  const t = useT()
  const { controls, fightOf, send } = useGame()
  const mayChange = !useEditing().isEditing && controls(person.id) && !fightOf(person.id)
  const name = t(nameOf('armour', armour))
  const figures = { protection: armour.protection, penalty: signed(armour.penalty), wear: armour.wear }
  return (
    <li>
      <Described
        name={name}
        details={`${t('rdd.armour', figures)} · ${t('rdd.pack.weight', { weight: armour.encumbrance })}`}
      />
      {id && <Chip>{t('rdd.armour.spare')}</Chip>}
      {armour.degraded > 0 && (
        <Chip tone="bad">{t(isRuined(armour) ? 'rdd.ruined' : 'rdd.degraded', { steps: armour.degraded })}</Chip>
      )}
      {mayChange && (
        <Button small look="quiet" onClick={() => send('changeArmour', { who: person.id, armour: id })}>
          {t(id ? 'rdd.armour.on' : 'rdd.armour.off')}
        </Button>
      )}
      {id && <PackButton person={person} from="spareArmour" id={id} name={name} />}
      <ThingButton {...armourForm} title={name} path={id ? ['spareArmour', id] : ['armour']} value={armour} />
    </li>
  )
}

export function Arms({ person }: { person: Person }): ReactNode {
  const t = useT()
  const { isEditing, apply } = useEditing()
  const table = useGame()
  const { armour } = person
  return (
    <Block chapter="weapons" title={t('rdd.arms')} aside={<RuleLink rule="RDD-32" />}>
      <ul className="lines">
        {Object.entries(person.weapons).map(([id, weapon]) => (
          <WeaponLine key={id} person={person} id={id} weapon={weapon} />
        ))}
        {armour && <ArmourLine person={person} armour={armour} />}
        {Object.entries(person.spareArmour).map(([id, spare]) => (
          <ArmourLine key={id} person={person} armour={spare} id={id} />
        ))}
      </ul>
      {!isEditing && !armour && Object.keys(person.weapons).length === 0 && (
        <p className="hint">{t('rdd.arms.none')}</p>
      )}
      {isEditing && (
        <div className="fields">
          <Select
            label={t('rdd.addWeapon')}
            options={entryChoices(t, table, weaponList)}
            value=""
            onChange={(id) => void apply({ path: ['weapons', randomId()], value: listedWeapon(table, id) })}
          />
          <Select
            label={t('rdd.wearArmour')}
            options={entryChoices(t, table, armourList)}
            value=""
            onChange={(id) => void apply({ path: ['armour'], value: listedArmour(table, id) })}
          />
        </div>
      )}
    </Block>
  )
}
