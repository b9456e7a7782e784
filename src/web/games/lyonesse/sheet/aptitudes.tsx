import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { aptitudes } from '../../../../games/lyonesse/content/aptitudes.ts'
import {
  aptitudeGroups,
  baseRank,
  currentRank,
  groupOf,
  heldAptitudes,
} from '../../../../games/lyonesse/sheet/aptitudes.ts'
import { dieName, ladder } from '../../../../games/lyonesse/sheet/ladder.ts'
import { ticksToRise } from '../../../../games/lyonesse/sheet/progress.ts'
import type { Character } from '../../../../games/lyonesse/sheet/sheet.ts'
import type { Context } from '../../../../games/lyonesse/types.ts'
import { classes } from '../../../core/text.ts'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { useAct } from '../../../parts/forms/form.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { checkAction } from '../checks/checks.tsx'
import { markedName } from '../fields.ts'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import { Ladder } from './tracks.tsx'

/** For the sheet and the creator alike. */
export function Grouped({ context, ids, line }: { context: Context; ids: Id[]; line(id: Id): ReactNode }): ReactNode {
  const t = useT()
  return (
    <>
      <div className="lyo-groups">
        {aptitudeGroups.map((group) => {
          const members = ids.filter((id) => groupOf(context, id) === group)
          return (
            members.length > 0 && (
              <div key={group}>
                <h4>{t(`aptitudeGroup.${group}`)}</h4>
                {members.map(line)}
              </div>
            )
          )
        })}
      </div>
      {ids.some((id) => aptitudes.get(context, id)?.placeholder) && (
        <small className="hint">
          <RuleLink rule="LYO-03">{t('lyo.placeholders')}</RuleLink>
        </small>
      )}
    </>
  )
}

function Aptitude({ character, id }: { character: Character; id: Id }): ReactNode {
  const t = useT()
  const table = useGame()
  const act = useAct()
  const { isEditing, mayEdit } = useEditing()
  const name = markedName(table, t, aptitudes, id)
  const [base, rank] = [baseRank(table, character, id), currentRank(table, character, id)]
  const ticks = character.aptitudes[id]?.ticks ?? 0
  if (isEditing && mayEdit(['aptitudes'])) {
    const options = ladder.map((_, value) => ({ value, label: t(dieName(table, value)) }))
    return (
      <div className="lyo-aptitude edited">
        <span className="name">{name}</span>
        <Value path={['aptitudes', id, 'rank']} value={base} label={name} options={options} />
        <small className="ticks" aria-hidden>
          ✓
        </small>
        <Value path={['aptitudes', id, 'ticks']} value={ticks} label={t('lyo.ticksOf', { name })} min={0} />
      </div>
    )
  }
  const needed = ticksToRise(table, id, base)
  const content = (
    <>
      <span className="name">{name}</span>{' '}
      {ticks > 0 && (
        <small className="ticks" title={t('lyo.ticksOf', { name })}>
          ✓{needed ? `${ticks}/${needed}` : ticks}
        </small>
      )}
      <Ladder rank={rank} base={base} />{' '}
      <span className={classes('value', rank < base && 'lowered')}>
        {rank < base && <s>{t(dieName(table, base))}</s>} {rank === 0 ? '0' : t(dieName(table, rank))}
      </span>
    </>
  )
  if (isEditing || !table.controls(character.id) || character.status !== 'active') {
    return (
      <div className="lyo-aptitude" data-line>
        {content}
      </div>
    )
  }
  return (
    <button type="button" className="lyo-aptitude" data-line onClick={() => act(checkAction(table, t, character, id))}>
      {content}
    </button>
  )
}

export function Aptitudes({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing, mayEdit } = useEditing()
  const held = heldAptitudes(table, character)
  const ids = isEditing && mayEdit(['aptitudes']) ? [...new Set([...aptitudes.offeredIds(table), ...held])] : held
  return (
    <Block chapter="skills" title={t('field.aptitudes')} aside={<RuleLink rule="LYO-01" />}>
      <Grouped context={table} ids={ids} line={(id) => <Aptitude key={id} character={character} id={id} />} />
    </Block>
  )
}
