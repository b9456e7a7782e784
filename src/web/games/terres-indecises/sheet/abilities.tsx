import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { own } from '../../../../engine/data.ts'
import type { ContentEntry, ContentList } from '../../../../engine/rules/content.ts'
import type { Label } from '../../../../engine/words/label.ts'
import { folded } from '../../../../engine/words/text.ts'
import { characteristics, skills } from '../../../../games/terres-indecises/content/abilities.ts'
import type { Pair } from '../../../../games/terres-indecises/sheet/levels.ts'
import { type Character, ownSkillSchema } from '../../../../games/terres-indecises/sheet/sheet.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { entryChoices } from '../../../core/forms/fields.ts'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { useAct } from '../../../parts/forms/form.tsx'
import { Several } from '../../../parts/forms/inputs.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Block, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { testAction } from '../checks/checks.tsx'
import { inLine, useGame } from '../table.ts'
import { useT } from '../words.ts'

interface LevelProps {
  character: Character
  label: string
  path: string[]
  value: number
  pair: Partial<Pair>
  children?: ReactNode
}

/** A line of the sheet that opens its test. */
function Level({ character, label, path, value, pair, children }: LevelProps): ReactNode {
  const t = useT()
  const table = useGame()
  const act = useAct()
  const mayRoll = !useEditing().isEditing && table.controls(character.id) && !character.dead
  return (
    <Stat
      label={label}
      faint={value === 0}
      onClick={mayRoll ? () => act(testAction(table, t, character, pair)) : undefined}
    >
      <Value path={path} value={value} label={label} min={0} max={20} />
      {children}
    </Stat>
  )
}

const ownSkillForm = { schema: ownSkillSchema, prefix: 'field', hints: { characteristic: { among: 'characteristic' } } }

export function Levels({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const lines = (list: ContentList, field: 'characteristics' | 'skills'): ReactNode => {
    const levels = character[field]
    const kept = Object.keys(levels).filter((id) => levels[id])
    // A skill of their own stands for the list's of the same name, unless they have that one too.
    const ownNames = field === 'skills' ? Object.values(character.ownSkills).map(({ name }) => folded(name)) : []
    const shown = entryChoices(t, table, list, kept).filter(
      ({ value, label }) => kept.includes(value) || !ownNames.includes(folded(label)),
    )
    return shown.map(({ value: id, label }) => (
      <Level
        key={id}
        {...{ character, label }}
        path={[field, id]}
        value={own(levels, id) ?? 0}
        pair={{ [list.kind]: id }}
      />
    ))
  }
  const add = (
    <ThingButton {...ownSkillForm} isNew icon={Plus} path={['ownSkills', randomId()]} title={t('ind.skill.new')}>
      {t('ind.skill.new')}
    </ThingButton>
  )
  return (
    <div className="ind-levels">
      <Block chapter="scores" title={t('field.characteristics')}>
        <div className="ind-level-lines">{lines(characteristics, 'characteristics')}</div>
      </Block>
      <Block title={t('field.skills')}>
        <div className="ind-level-lines">
          {lines(skills, 'skills')}
          {Object.entries(character.ownSkills).map(([id, skill]) => (
            <Level
              key={id}
              character={character}
              label={skill.name}
              path={['ownSkills', id, 'level']}
              value={skill.level}
              pair={{ skill: id }}
            >
              <ThingButton {...ownSkillForm} path={['ownSkills', id]} title={skill.name} value={skill} />
            </Level>
          ))}
        </div>
        {add}
      </Block>
    </div>
  )
}

interface KnownProps<T extends ContentEntry> {
  character: Character
  field: 'aptitudes' | 'spells'
  list: ContentList<T>
  describe(entry: T, id: string): Label[]
}

/** The aptitudes or the spells that a character has, each with what it does. */
export function Known<T extends ContentEntry>({ character, field, list, describe }: KnownProps<T>): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing, mayEdit, drafted, draft } = useEditing()
  const path = [field]
  const ids = (drafted(path)?.value as string[] | undefined) ?? character[field]
  const isOpen = isEditing && mayEdit(path)
  if (!isOpen && ids.length === 0) return null
  const title = t(`field.${field}`)
  return (
    <Block chapter={field === 'spells' ? 'spells' : 'skills'} title={title} aside={<RuleLink rule={list.rule} />}>
      {isOpen ? (
        <Several
          unlabelled
          label={title}
          options={entryChoices(t, table, list, character[field])}
          value={ids}
          onChange={(value) => draft({ path, value })}
        />
      ) : (
        <ul>
          {ids.map((id) => {
            const entry = list.get(table, id)
            return (
              <li key={id}>
                <strong>{t(list.label(table, id))}</strong> <small>{entry && inLine(t, describe(entry, id))}</small>
              </li>
            )
          })}
        </ul>
      )}
    </Block>
  )
}
