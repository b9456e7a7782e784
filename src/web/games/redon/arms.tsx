import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { keysOf } from '../../../engine/data.ts'
import type { Modifier } from '../../../engine/play.ts'
import { figure, signed } from '../../../engine/translate.ts'
import { missiles } from '../../../games/redon/content/arms.ts'
import { formulaText } from '../../../games/redon/content/fields.ts'
import { strikes } from '../../../games/redon/content/techniques.ts'
import { strikeObstacle, strikeScore } from '../../../games/redon/fight/blow.ts'
import { attacksPerRound, cadenceMalus, cadenceOf, twoWeaponMalus } from '../../../games/redon/fight/cadence.ts'
import {
  type Arm,
  armOf,
  isUsable,
  mainArm,
  nameOf,
  protectionOf,
  stateOf,
  unarmed,
  wornAs,
} from '../../../games/redon/gear.ts'
import { combatScore, dodgeScore, handlingOf, impactBonus, total } from '../../../games/redon/scores.ts'
import { type Belonging, belongingSchema, type Character } from '../../../games/redon/sheet.ts'
import { classes } from '../../core/text.ts'
import { useEditing, Value } from '../../parts/editing.tsx'
import { ActionButton } from '../../parts/form.tsx'
import { Block, Chip, Stat } from '../../parts/layout.tsx'
import { RuleLink } from '../../parts/rule.tsx'
import { ThingButton } from '../../parts/thing.tsx'
import { addBelonging, equipAction, shootAction } from './arms-actions.tsx'
import { choiceField, livingOf } from './fields.ts'
import { reasonsOf } from './odds.tsx'
import { type Hand, useHand } from './table.ts'

/** As the book writes it: 1, 3/2, 2, 5/2. */
export function cadenceText(attacks: number): string {
  return Number.isInteger(attacks) ? String(attacks) : `${attacks * 2}/2`
}

interface Row {
  key: string
  name: string
  isHeld: boolean
  impact: string
  attacks: number[]
  parry: number | undefined
}

/** RED-12: one line for each weapon and each strike, one column for each attack of the cadence. */
function rowsOf({ table, t, character }: Hand): Row[] {
  const { equipped, training } = character
  const ranks = Array.from(
    { length: Math.ceil(cadenceOf(table, character)) },
    (_, rank) => cadenceMalus(table, character, rank).value,
  )
  const force = impactBonus(table, character).value
  const held = mainArm(table, character)
  const armRow = (arm: Arm): Row => {
    const isHeld = arm.id === held.id
    const isOff = !isHeld && arm.id !== null && arm.id === equipped.off
    const score = (side: 'attack' | 'parry', more: Modifier): number =>
      total(combatScore(character, side, handlingOf(arm, side, isHeld && equipped.both))) +
      (isHeld || isOff ? more.value : 0)
    const attack = score('attack', twoWeaponMalus(character, isOff ? 'off' : 'main'))
    return {
      key: arm.id ?? '',
      name: isOff ? t('red.offHand', { name: t(arm.label) }) : t(arm.label),
      isHeld: isHeld || isOff,
      impact: formulaText({ ...arm.weapon, bonus: arm.weapon.bonus + arm.magic + force }),
      attacks: isOff ? [attack] : ranks.map((malus) => attack + malus),
      parry: isOff || arm.weapon.trait === 'natural' ? undefined : score('parry', twoWeaponMalus(character, 'parry')),
    }
  }
  const arms = keysOf(character.belongings)
    .flatMap((id) => (isUsable(character.belongings[id]) ? (armOf(table, character, id) ?? []) : []))
    .filter(({ weapon }) => weapon.trait !== 'net' && weapon.trait !== 'cosh')
  const blows = strikes
    .offered(table)
    .filter(([id]) => training.kunTo && !strikeObstacle(table, character, id))
    .map(([id, strike]) => ({
      key: `strike/${id}`,
      name: t(strikes.label(table, id)),
      isHeld: false,
      impact: `${formulaText({ ...strike, bonus: strike.bonus + force })} ≤\u00a0${strike.maximum}`,
      attacks: ranks.map((malus) => total(strikeScore(table, character, id)) + malus),
      parry: total(combatScore(character, 'parry')) + strike.nextParry,
    }))
  return [...arms.map(armRow), ...(blows.length > 0 ? blows : [armRow(unarmed)])]
}

export function Combat({ character }: { character: Character }): ReactNode {
  const hand = useHand(character)
  const { table, t, mayAct } = hand
  const rows = rowsOf(hand)
  const ranks = Array.from({ length: Math.ceil(cadenceOf(table, character)) }, (_, rank) => rank)
  const shoot = mayAct ? shootAction(hand) : undefined
  const aside = (
    <>
      {shoot && <ActionButton small action={shoot} />}
      {mayAct && <ActionButton small action={equipAction(hand)} />}
      <RuleLink rule="RED-35" />
    </>
  )
  return (
    <Block title={t('red.combat')} aside={aside}>
      <div className="stats">
        {(['attack', 'parry'] as const).map((side) => (
          <Stat key={side} label={t(`red.base.${side}`)}>
            <Value path={[side]} value={character[side]} label={t(`field.${side}`)} min={1} max={50} />
          </Stat>
        ))}
        <Stat label={t('derived.dodge')}>{figure(total(dodgeScore(table, character)))}</Stat>
        <Stat label={t('derived.protection')}>{protectionOf(table, character)}</Stat>
        <Stat label={t('red.cadence')}>{cadenceText(attacksPerRound(table, character))}</Stat>
      </div>
      <table className="grid red-arms">
        <thead>
          <tr>
            <th>{t('red.weapon')}</th>
            <th>{t('red.impact')}</th>
            {ranks.map((rank) => (
              <th key={rank}>{t('red.attackRank', { rank })}</th>
            ))}
            <th>{t('red.parry')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, name, isHeld, impact, attacks, parry }) => (
            <tr key={key} className={classes(isHeld && 'red-held')}>
              <td>{name}</td>
              <td>{impact}</td>
              {ranks.map((rank) => (
                <td key={rank}>{attacks[rank] === undefined ? '—' : figure(attacks[rank])}</td>
              ))}
              <td>{parry === undefined ? '—' : figure(parry)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {(['attack', 'parry'] as const).map((side) => {
        const reasons = reasonsOf(t, combatScore(character, side))
        return (
          reasons && (
            <p key={side} className="hint">
              {t('red.counted', { what: t(`field.${side}`), reasons })}
            </p>
          )
        )
      })}
    </Block>
  )
}

function detailOf({ table, t, character }: Hand, id: string, thing: Belonging): string {
  const piece = wornAs(table, thing)
  if (piece) return t('red.protects', { protection: piece.protection, magic: thing.magic })
  const missile = thing.kind === 'missile' ? missiles.get(table, thing.type ?? '') : undefined
  const weapon = armOf(table, character, id)?.weapon
  const magic = thing.magic > 0 ? ` · ${t('modifier.magic')} ${signed(thing.magic)}` : ''
  if (missile) return `${formulaText(missile)} · ${missile.extreme}\u00a0m${magic}`
  if (!weapon) return ''
  return weapon.trait === 'net' || weapon.trait === 'cosh'
    ? ''
    : `${formulaText(weapon)} (${signed(weapon.attack)}/${signed(weapon.parry)})${magic}`
}

export function Belongings({ character }: { character: Character }): ReactNode {
  const hand = useHand(character)
  const { table, t, mayAct } = hand
  const { isEditing } = useEditing()
  const { main, off, shield, armour } = character.equipped
  const smiths = livingOf(table).filter(({ value }) => table.controls(value))
  return (
    <Block
      title={t('field.belongings')}
      aside={mayAct && <ActionButton small icon={Plus} action={addBelonging(hand)} />}
    >
      <ul className="lines">
        {Object.entries(character.belongings).map(([id, thing]) => {
          const name = t(nameOf(table, thing))
          const piece = wornAs(table, thing)
          const state = piece ? stateOf(piece) : thing.broken ? 'destroyed' : 'intact'
          const repair = {
            id: 'repair',
            pane: 'sheet',
            label: t('red.repair'),
            rule: 'RED-32',
            help: t('red.repair.help'),
            fields: [choiceField('who', t('red.smith'), smiths, character.id)],
            args: { target: character.id, item: id },
          }
          return (
            <li key={id}>
              <div>
                {name}
                {thing.count !== 1 && ` ×\u00a0${thing.count}`}{' '}
                <span className="hint">{detailOf(hand, id, thing)}</span>
              </div>
              {[main, off, shield, armour].includes(id) && <Chip>{t(id === armour ? 'red.worn' : 'red.inHand')}</Chip>}
              {thing.dropped && <Chip tone="bad">{t('field.dropped')}</Chip>}
              {state !== 'intact' && <Chip tone={state === 'destroyed' ? 'dire' : 'bad'}>{t(`wear.${state}`)}</Chip>}
              {mayAct && !isEditing && piece && state !== 'intact' && state !== 'destroyed' && (
                <ActionButton small action={repair} />
              )}
              <ThingButton
                title={name}
                path={['belongings', id]}
                schema={belongingSchema}
                value={thing}
                prefix="field"
                omit={['kind', 'type', 'reloading']}
              />
            </li>
          )
        })}
      </ul>
      <div className="stats">
        {(['gold', 'helmet', 'naturalProtection'] as const).map((field) => (
          <Stat key={field} label={t(`field.${field}`)}>
            <Value path={[field]} value={character[field]} label={t(`field.${field}`)} min={0} />
          </Stat>
        ))}
      </div>
    </Block>
  )
}
