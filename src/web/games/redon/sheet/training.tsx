import type { ReactNode } from 'react'
import { weapons } from '../../../../games/redon/content/arms.ts'
import { spells } from '../../../../games/redon/content/magic.ts'
import { moveRules, moves, sequences } from '../../../../games/redon/content/techniques.ts'
import { knownMoves } from '../../../../games/redon/fight/blows/moves.ts'
import type { Character } from '../../../../games/redon/sheet/sheet.ts'
import { entriesWhere, field, sorted } from '../../../core/forms/fields.ts'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Block, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { sortedEntries } from '../fields.ts'
import { castAction } from '../magic/cast.tsx'
import { type Action, type CharacterUi, useCharacterUi } from '../table.ts'
import { useTap } from './tap.ts'

type TrainingForm = Character['training'] & Pick<Character, 'spells' | 'astralEnergy' | 'karma'>

export function trainingAction({ table, t, character }: CharacterUi): Action<TrainingForm> {
  const { training } = character
  const special = entriesWhere(t, table, weapons, ({ trait, hinders }) => trait === 'hold' || hinders.length > 0)
  return {
    pane: 'sheet',
    gm: true,
    label: t('red.training'),
    rule: 'RED-54',
    edits: true,
    fields: [
      field.flag('fencer', t('field.fencer'), { value: training.fencer, hint: t('red.fencer.help') }),
      field.flag('sumorian', t('field.sumorian'), { value: training.sumorian }),
      field.flag('kunTo', t('field.kunTo'), { value: training.kunTo }),
      field.several('moves', t('field.moves'), sortedEntries(table, t, moves), { value: training.moves }),
      field.several('sequences', t('field.sequences'), sortedEntries(table, t, sequences), {
        value: training.sequences,
      }),
      field.several('specialities', t('field.specialities'), sorted(t, special), { value: training.specialities }),
      field.several('spells', t('field.spells'), sortedEntries(table, t, spells), { value: character.spells }),
      ...(['astralEnergy', 'karma'] as const).map((pool) =>
        field.number(pool, t(`pool.${pool}`), { value: character[pool], min: 0, required: true }),
      ),
    ],
    command(_values, send, changed) {
      const pathOf = (name: string): string[] => (name in training ? ['training', name] : [name])
      const edits = Object.entries(changed).map(([name, value]) => ({ path: pathOf(name), value }))
      return send('editCharacter', { who: character.id, edits })
    },
  }
}

export function Training({ character }: { character: Character }): ReactNode {
  const ui = useCharacterUi(character)
  const { table, t } = ui
  const tap = useTap(character)
  const { training, ambidexterity } = character
  const known: [name: string, note: string, rule: string][] = []
  for (const { label, frequency, everyRounds, effect } of knownMoves(table, character))
    known.push([t(label), t(`red.frequency.${frequency}`, { rounds: everyRounds }), moveRules[effect]])
  for (const id of training.sequences) {
    const value = sequences.get(table, id)?.chance ?? 0
    known.push([t(sequences.label(table, id)), t('red.percent', { value }), 'RED-52'])
  }
  for (const id of training.specialities) {
    const rule = weapons.get(table, id)?.trait === 'hold' ? 'RED-38' : 'RED-40'
    known.push([t(weapons.label(table, id)), t('red.specialist'), rule])
  }
  if (training.sumorian) known.push([t('field.sumorian'), '', 'RED-55'])
  if (training.kunTo) known.push([t('field.kunTo'), '', 'RED-48'])
  if (ambidexterity !== 'no') known.push([t(`red.ambidexterity.${ambidexterity}`), '', 'RED-36'])
  return (
    <>
      {(known.length > 0 || table.isGm) && (
        <Block
          title={t('field.training')}
          aside={table.isGm && <ActionButton small look="quiet" action={trainingAction(ui)} />}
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
      {character.spells.length + character.astralEnergy + character.karma > 0 && (
        <Block
          chapter="spells"
          title={t('field.spells')}
          aside={
            <span className="hint">{t('red.pools', { astral: character.astralEnergy, karma: character.karma })}</span>
          }
        >
          {character.spells.length === 0 && <p className="hint">{t('red.noSpells')}</p>}
          <div className="stats">
            {sortedEntries(table, t, spells, character.spells).map(({ value: id, label }) => (
              <Stat key={id} label={label} onClick={tap(() => castAction(ui, id))}>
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
