import type { ReactNode } from 'react'
import { weapons } from '../../../../games/redon/content/arms.ts'
import { spells } from '../../../../games/redon/content/magic.ts'
import { moveRules, moves, sequences } from '../../../../games/redon/content/techniques.ts'
import { knownMoves } from '../../../../games/redon/fight/blows/moves.ts'
import type { Character } from '../../../../games/redon/sheet/sheet.ts'
import { field } from '../../../core/fields.ts'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Block, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { entriesOf } from '../fields.ts'
import { useTap } from '../fight/tap.ts'
import { castAction } from '../magic/cast.tsx'
import { type Action, type Hand, useHand } from '../table.ts'

export function trainingAction({ table, t, character }: Hand): Action<Character['training'] & { spells: string[] }> {
  const { training } = character
  const polearms = weapons
    .offered(table)
    .flatMap(([id, { trait, hinders }]) => (trait === 'hold' || hinders.length > 0 ? [id] : []))
  return {
    pane: 'sheet',
    gm: true,
    label: t('red.training'),
    rule: 'RED-54',
    fields: [
      field.flag('fencer', t('field.fencer'), { value: training.fencer, hint: t('red.fencer.help') }),
      ...(['sumorian', 'kunTo'] as const).map((name) =>
        field.flag(name, t(`field.${name}`), { value: training[name] }),
      ),
      field.several('moves', t('field.moves'), entriesOf(table, t, moves), { value: training.moves }),
      field.several('sequences', t('field.sequences'), entriesOf(table, t, sequences), { value: training.sequences }),
      field.several('specialities', t('field.specialities'), entriesOf(table, t, weapons, polearms), {
        value: training.specialities,
      }),
      field.several('spells', t('field.spells'), entriesOf(table, t, spells), { value: character.spells }),
    ],
    command: ({ spells, ...value }, send) =>
      send('editCharacter', {
        who: character.id,
        edits: [
          { path: ['training'], value },
          { path: ['spells'], value: spells },
        ],
      }),
  }
}

export function Training({ character }: { character: Character }): ReactNode {
  const hand = useHand(character)
  const { table, t } = hand
  const tap = useTap(character)
  const { training, ambidexterity } = character
  const known: [name: string, note: string, rule: string][] = [
    ...knownMoves(table, character).map((move): [string, string, string] => [
      t(move.label),
      t(`red.frequency.${move.frequency}`, { rounds: move.everyRounds }),
      moveRules[move.effect],
    ]),
    ...training.sequences.map((id): [string, string, string] => [
      t(sequences.label(table, id)),
      t('red.percent', { value: sequences.get(table, id)?.chance ?? 0 }),
      'RED-52',
    ]),
    ...training.specialities.map((id): [string, string, string] => [
      t(weapons.label(table, id)),
      t('red.specialist'),
      weapons.get(table, id)?.trait === 'hold' ? 'RED-38' : 'RED-40',
    ]),
  ]
  if (training.sumorian) known.push([t('field.sumorian'), '', 'RED-55'])
  if (training.kunTo) known.push([t('field.kunTo'), '', 'RED-48'])
  if (ambidexterity !== 'no') known.push([t(`red.ambidexterity.${ambidexterity}`), '', 'RED-36'])
  return (
    <>
      {(known.length > 0 || table.isGm) && (
        <Block
          title={t('field.training')}
          aside={table.isGm && <ActionButton small look="quiet" action={trainingAction(hand)} />}
        >
          {known.length === 0 && <p className="hint">{t('red.noTraining')}</p>}
          <ul className="red-known">
            {known.map(([name, note, rule]) => (
              <li key={name}>
                <RuleLink rule={rule}>{name}</RuleLink> <span className="hint">{note}</span>
              </li>
            ))}
          </ul>
        </Block>
      )}
      {character.spells.length > 0 && (
        <Block
          title={t('field.spells')}
          aside={
            <span className="hint">{t('red.pools', { astral: character.astralEnergy, karma: character.karma })}</span>
          }
        >
          <div className="stats">
            {entriesOf(table, t, spells, character.spells).map(({ value: id, label }) => (
              <Stat key={id} label={label} onClick={tap(() => castAction(hand, id))}>
                {t('red.cost', {
                  cost: spells.get(table, id)?.cost ?? 0,
                  byPoints: spells.get(table, id)?.byPoints ?? false,
                })}
              </Stat>
            ))}
          </div>
        </Block>
      )}
    </>
  )
}
