import type { ReactNode } from 'react'
import type { Id } from '../../../../../engine/state.ts'
import { signed } from '../../../../../engine/words/translate.ts'
import { pendingPick } from '../../../../../games/reve-de-dragon/magic/marks/mark-effects.ts'
import { isDue, markLists, markName } from '../../../../../games/reve-de-dragon/magic/marks/mark-lists.ts'
import { awaitsDice } from '../../../../../games/reve-de-dragon/magic/marks/marks.ts'
import { type Mark, markSchema } from '../../../../../games/reve-de-dragon/magic/state.ts'
import type { Person } from '../../../../../games/reve-de-dragon/sheet/sheet.ts'
import { Button } from '../../../../parts/button.tsx'
import { useEditing } from '../../../../parts/forms/editing.tsx'
import { ActionButton } from '../../../../parts/forms/form.tsx'
import { ThingButton } from '../../../../parts/forms/thing.tsx'
import { Block, Chip } from '../../../../parts/layout.tsx'
import { RemoveButton } from '../../../../parts/remove-button.tsx'
import { RuleLink } from '../../../../parts/rule.tsx'
import { entryField } from '../../fields.ts'
import { AddThing, Described } from '../../sheet/parts.tsx'
import { type Action, type Table, useGame } from '../../table.ts'
import { MagicWording } from '../wording.tsx'
import { type Translator, useT } from '../words.ts'
import { Effect, isBrief } from './effect.tsx'
import { markTerms } from './mark-terms.ts'

const markForm = {
  schema: markSchema,
  prefix: 'field',
  hints: { kind: { words: 'mark' } },
  omit: ['ours', 'until', 'raised', 'cells'],
}

/** RDD-74: the GM may pick, before the draw or after it. */
function pickInstead(table: Table, t: Translator, person: Person, id: Id, mark: Mark): Action {
  return {
    id: 'giveMark',
    pane: 'dream',
    label: t(isDue(mark) ? 'rdd.mark.choose' : 'rdd.mark.replace'),
    rule: 'RDD-74',
    args: { who: person.id, kind: mark.kind, replaces: id },
    fields: [entryField(table, t, markLists[mark.kind], 'entry')],
  }
}

function MarkLine({ person, id, mark }: { person: Person; id: Id; mark: Mark }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isGm, send } = table
  const name = t(markName(mark))
  // Its end was worked out when it was given.
  const omit = [...markForm.omit, ...(mark.until === undefined ? [] : ['days', 'draconicDays'])]
  const about = { who: person.id, mark: id }
  return (
    <li className="rdd-mark">
      <Described name={name} details={isDue(mark) ? t('rdd.mark.due') : markTerms(table, t, mark)} />
      {mark.modifier !== 0 && <Chip tone={mark.modifier < 0 ? 'bad' : 'good'}>{signed(mark.modifier)}</Chip>}
      {pendingPick(mark) === 'chosen' && <Chip tone="great">{t('rdd.mark.toPlace')}</Chip>}
      {isGm && (isDue(mark) || awaitsDice(mark)) && (
        <Button small onClick={() => send('drawMark', about)}>
          {t('rdd.mark.draw')}
        </Button>
      )}
      {mark.repression > 0 && !person.dead && table.controls(person.id) && (
        <Button small onClick={() => send('repressMark', about)}>
          {t('rdd.mark.repress', { points: mark.repression })}
        </Button>
      )}
      {isGm && <ActionButton small look="quiet" action={pickInstead(table, t, person, id, mark)} />}
      <ThingButton {...markForm} omit={omit} title={name} path={['marks', id]} value={mark} />
      {isGm && <RemoveButton name={name} onClick={() => send('endMark', about)} />}
      {!isBrief(mark.effect) && <Effect text={mark.effect} />}
    </li>
  )
}

export function MarkList({ person }: { person: Person }): ReactNode {
  const t = useT()
  const { isEditing } = useEditing()
  const add = <AddThing {...markForm} into="marks" title={t('field.marks')} />
  return (
    <Block title={t('field.marks')} aside={isEditing ? add : <RuleLink rule="RDD-73" />}>
      <ul className="lines">
        {Object.entries(person.marks).map(([id, mark]) => (
          <MarkLine key={id} {...{ person, id, mark }} />
        ))}
      </ul>
    </Block>
  )
}

export function Marks({ person }: { person: Person }): ReactNode {
  return (
    <MagicWording>
      <MarkList person={person} />
    </MagicWording>
  )
}
