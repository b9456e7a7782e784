import type { ReactNode } from 'react'
import { signed } from '../../../../engine/words/translate.ts'
import { markLists } from '../../../../games/reve-de-dragon/magic/marks.ts'
import { markSchema } from '../../../../games/reve-de-dragon/magic/state.ts'
import type { Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { Button } from '../../../parts/button.tsx'
import { useEditing } from '../../../parts/forms/editing.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Block, Chip } from '../../../parts/layout.tsx'
import { RemoveButton } from '../../../parts/remove-button.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { AddThing, Described } from '../sheet/parts.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'
import { giveMark } from './actions.tsx'
import { Effect, isBrief } from './effect.tsx'

const markForm = { schema: markSchema, prefix: 'field', hints: { kind: { words: 'mark' } } }

export function Marks({ person }: { person: Person }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing, apply } = useEditing()
  const marks = Object.entries(person.marks)
  const add = <AddThing {...markForm} into="marks" title={t('field.marks')} />
  return (
    <Block title={t('field.marks')} aside={isEditing ? add : <RuleLink rule="RDD-60" />}>
      <ul className="lines">
        {marks.map(([id, mark]) => {
          const kind = t(`mark.${mark.kind}`)
          const name = mark.name ?? kind
          const terms = [kind, mark.duration, isBrief(mark.effect) && mark.effect].filter(Boolean).join(' · ')
          const isListed = table.isGm && markLists[mark.kind].offered(table).length > 0
          return (
            <li key={id}>
              <Described name={name} details={mark.name === null ? t('rdd.mark.due') : terms} />
              {mark.modifier !== 0 && <Chip tone={mark.modifier < 0 ? 'bad' : 'good'}>{signed(mark.modifier)}</Chip>}
              {mark.name === null && isListed && (
                <ActionButton small action={giveMark(table, t, person, mark.kind)}>
                  {t('rdd.mark.choose')}
                </ActionButton>
              )}
              {mark.repression > 0 && !person.dead && table.controls(person.id) && (
                <Button small onClick={() => table.send('repressMark', { who: person.id, mark: id })}>
                  {t('rdd.mark.repress', { points: mark.repression })}
                </Button>
              )}
              <ThingButton {...markForm} title={name} path={['marks', id]} value={mark} />
              {table.isGm && <RemoveButton name={name} onClick={() => apply({ path: ['marks', id] })} />}
              {!isBrief(mark.effect) && <Effect text={mark.effect} />}
            </li>
          )
        })}
      </ul>
    </Block>
  )
}
