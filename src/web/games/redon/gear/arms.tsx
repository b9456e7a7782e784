import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { figure, signed } from '../../../../engine/words/translate.ts'
import { total } from '../../../../games/redon/checks/modifiers.ts'
import { missiles } from '../../../../games/redon/content/arms.ts'
import { formulaText } from '../../../../games/redon/content/fields.ts'
import { attacksPerRound, cadenceText } from '../../../../games/redon/fight/cadence.ts'
import { armOf, isTool, nameOf, protectionOf, wearOf, wornAs } from '../../../../games/redon/gear/gear.ts'
import { combatScore, dodgeScore } from '../../../../games/redon/sheet/scores.ts'
import { type Belonging, belongingSchema, type Character } from '../../../../games/redon/sheet/sheet.ts'
import { linesOf, ranksOf } from '../../../../games/redon/sheet/weapon-lines.ts'
import { HOUR } from '../../../../games/redon/time/calendar.ts'
import { field } from '../../../core/forms/fields.ts'
import { able } from '../../../core/people.ts'
import { classes } from '../../../core/text.ts'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Block, Chip, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { Reasons } from '../checks/reasons.tsx'
import { shootAction } from '../fight/shoot.tsx'
import { whyNoWork, whyUnable } from '../obstacles.ts'
import { type Action, type CharacterUi, useCharacterUi } from '../table.ts'
import { workTime } from '../time/work.ts'
import { addBelonging, equipAction } from './arms-actions.tsx'

export function Combat({ character }: { character: Character }): ReactNode {
  const ui = useCharacterUi(character)
  const { table, t, mayAct } = ui
  const rows = linesOf(table, character)
  const ranks = ranksOf(table, character)
  const shoot = mayAct ? shootAction(ui) : undefined
  const aside = (
    <>
      {shoot && <ActionButton small action={shoot} />}
      {mayAct && <ActionButton small action={equipAction(ui)} />}
      <RuleLink rule="RED-35" />
    </>
  )
  return (
    <Block chapter="weapons" title={t('red.combat')} aside={aside}>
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
              <td>{t(name)}</td>
              <td>{impact}</td>
              {ranks.map((rank) => (
                <td key={rank}>{attacks[rank] === undefined ? '—' : figure(attacks[rank])}</td>
              ))}
              <td>{parry === undefined ? '—' : figure(parry)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Reasons what={t('field.attack')} score={combatScore(character, 'attack')} />
      <Reasons what={t('field.parry')} score={combatScore(character, 'parry')} />
    </Block>
  )
}

function detailOf({ table, t, character }: CharacterUi, id: string, thing: Belonging): string {
  const piece = wornAs(table, thing)
  if (piece) return t('red.protects', { protection: piece.protection, magic: thing.magic })
  const missile = thing.kind === 'missile' ? missiles.get(table, thing.type ?? '') : undefined
  const weapon = armOf(table, character, id)?.weapon
  const magic = thing.magic > 0 ? ` · ${t('modifier.magic')} ${signed(thing.magic)}` : ''
  if (missile) return `${formulaText(missile)} · ${missile.extreme}\u00a0m${magic}`
  if (!weapon || isTool(weapon)) return ''
  const handling = t('red.handling', { attack: signed(weapon.attack), parry: signed(weapon.parry) })
  return `${formulaText(weapon)} · ${handling}${magic}`
}

export function Belongings({ character }: { character: Character }): ReactNode {
  const ui = useCharacterUi(character)
  const { table, t, mayAct } = ui
  const { isEditing } = useEditing()
  const { main, off, shield, armour } = character.equipped
  const smiths = able(table, ({ id }) => table.controls(id))
  return (
    <Block
      chapter="gear"
      title={t('field.belongings')}
      aside={mayAct && <ActionButton small icon={Plus} action={addBelonging(ui)} />}
    >
      <ul className="lines">
        {Object.entries(character.belongings).map(([id, thing]) => {
          const name = t(nameOf(table, thing))
          const state = wearOf(table, thing)
          const isDamaged = state === 'damaged' || state === 'badlyDamaged'
          const repair: Action = {
            id: 'repair',
            pane: 'sheet',
            label: t('red.repair'),
            rule: 'RED-32',
            help: t('red.repair.help'),
            fields: [field.choice('who', t('red.smith'), smiths, { value: character.id })],
            args: { target: character.id, item: id },
            disabled: whyNoWork(ui) ?? (smiths.length === 0 && whyUnable(ui)),
            takes: ({ who = character.id }) => workTime(table, who, HOUR),
          }
          return (
            <li key={id}>
              <div>
                {name}
                {thing.count !== 1 && ` ×\u00a0${thing.count}`} <span className="hint">{detailOf(ui, id, thing)}</span>
              </div>
              {[main, off, shield, armour].includes(id) && <Chip>{t(id === armour ? 'red.worn' : 'red.inHand')}</Chip>}
              {thing.dropped && <Chip tone="bad">{t('field.dropped')}</Chip>}
              {state !== 'intact' && <Chip tone={state === 'destroyed' ? 'dire' : 'bad'}>{t(`wear.${state}`)}</Chip>}
              {mayAct && !isEditing && isDamaged && <ActionButton small action={repair} />}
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
        <Stat label={t('field.purse')} faint={!character.purse}>
          <Value path={['purse']} value={character.purse ?? 0} label={t('field.purse')} min={0} />
        </Stat>
        {(['helmet', 'naturalProtection'] as const).map((field) => (
          <Stat key={field} label={t(`field.${field}`)}>
            <Value path={[field]} value={character[field]} label={t(`field.${field}`)} min={0} />
          </Stat>
        ))}
      </div>
    </Block>
  )
}
