import { type ReactNode, useState } from 'react'
import { own } from '../../../../engine/data.ts'
import { figure } from '../../../../engine/words/translate.ts'
import { total } from '../../../../games/redon/checks/modifiers.ts'
import { skillScore } from '../../../../games/redon/checks/skills.ts'
import { degrees, skills } from '../../../../games/redon/content/people.ts'
import type { Character } from '../../../../games/redon/sheet/sheet.ts'
import { field } from '../../../core/forms/fields.ts'
import { classes } from '../../../core/text.ts'
import { Button } from '../../../parts/button.tsx'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { useAct } from '../../../parts/forms/form.tsx'
import { Block, Stat } from '../../../parts/layout.tsx'
import { checkAction, climbAction } from '../checks/checks.tsx'
import { sortedEntries } from '../fields.ts'
import { healerAction } from '../health/care-actions.tsx'
import { type Action, type CharacterUi, useCharacterUi } from '../table.ts'
import { useTap } from './tap.ts'

/** A skill that has a procedure leads to it. */
export function skillUse(ui: CharacterUi, skill: string): Action {
  if (skill === 'firstAid') return healerAction(ui)
  return skill === 'climbing' ? climbAction(ui) : checkAction(ui, { skill })
}

function skillAction({ table, t, character }: CharacterUi, id: string): Action {
  const known = own(character.skills, id)
  const options = [
    { value: 0, label: t('red.nothing') },
    ...degrees.map((label, index) => ({ value: index + 1, label })),
  ]
  return {
    pane: 'sheet',
    label: t(skills.label(table, id)),
    rule: 'RED-21',
    edits: true,
    fields: [
      field.choice('degree', t('field.degree'), options, { value: known?.degree ?? 1 }),
      field.flag('professional', t('field.professional'), { value: known?.professional }),
      skills.get(table, id)?.hasSubject && field.text('subject', t('field.subject'), { value: known?.subject ?? '' }),
    ],
    command({ degree }, send, changed) {
      const path = ['skills', id]
      const edits = Object.entries(changed).map(([name, value]) => ({ path: [...path, name], value }))
      return send('editCharacter', { who: character.id, edits: degree === 0 ? [{ path }] : edits })
    },
  }
}

export function Skills({ character }: { character: Character }): ReactNode {
  const ui = useCharacterUi(character)
  const { table, t } = ui
  const [tap, act] = [useTap(character), useAct()]
  const [wantsAll, setWantsAll] = useState(false)
  const isTeaching = useEditing().isEditing && table.isGm
  const known = Object.keys(character.skills).filter((id) => skills.get(table, id))
  const ids = wantsAll || isTeaching ? [...new Set([...known, ...skills.offeredIds(table)])] : known
  const toggle = table.isGm && !isTeaching && (
    <Button small look="quiet" pressed={wantsAll} onClick={() => setWantsAll(!wantsAll)}>
      {t('red.allSkills')}
    </Button>
  )
  return (
    <Block chapter="skills" title={t('field.skills')} aside={toggle}>
      {ids.length === 0 && <p className="hint">{t('red.noSkills')}</p>}
      <div className="stats wide">
        {sortedEntries(table, t, skills, ids).map(({ value: id, label }) => {
          const { degree = 0, subject = '' } = own(character.skills, id) ?? {}
          const score = skillScore(table, character, id, true)
          if (isTeaching && degree === 0) {
            return (
              <Stat key={id} label={label} faint>
                <Value path={['skills', id]} value={null} label={label} min={1} max={degrees.length} />
              </Stat>
            )
          }
          const onClick = isTeaching ? () => act(skillAction(ui, id)) : tap(() => skillUse(ui, id))
          return (
            <Stat key={id} label={subject ? `${label} (${subject})` : label} faint={degree === 0} onClick={onClick}>
              <span className="red-degrees" role="img" aria-label={`${t('field.degree')} ${degrees[degree - 1] ?? 0}`}>
                {degrees.map((each, index) => (
                  <i key={each} className={classes(index < degree && 'red-on')} />
                ))}
              </span>
              <span className="red-score">
                {score.percent ? t('red.percent', { value: total(score) }) : figure(total(score))}
              </span>
            </Stat>
          )
        })}
      </div>
    </Block>
  )
}
