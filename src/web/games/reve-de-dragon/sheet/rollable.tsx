import type { ReactNode } from 'react'
import type { Aptitude } from '../../../../games/reve-de-dragon/checks/aptitudes.ts'
import { scoreOf } from '../../../../games/reve-de-dragon/checks/aptitudes.ts'
import type { Score } from '../../../../games/reve-de-dragon/sheet/characteristics.ts'
import type { Character } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { useAct } from '../../../parts/forms/form.tsx'
import { Stat } from '../../../parts/layout.tsx'
import { checkAction } from '../checks/checks.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'

interface RollableProps extends Aptitude {
  character: Character
  label: string
  faint?: boolean
  children: ReactNode
}

/** A line of the sheet that opens its check. */
export function Rollable({ character, score, skill, ...line }: RollableProps): ReactNode {
  const t = useT()
  const table = useGame()
  const act = useAct()
  const mayRoll = !useEditing().isEditing && table.controls(character.id) && !character.dead
  return (
    <Stat {...line} onClick={mayRoll ? () => act(checkAction(table, t, character, { score, skill })) : undefined} />
  )
}

export function Characteristic({ character, score }: { character: Character; score: Score }): ReactNode {
  const label = useT()(`score.${score}`)
  const { value } = scoreOf(character, score)
  const max = character.kind === 'person' ? 20 : undefined
  return (
    <Rollable character={character} score={score} label={label}>
      <Value path={['characteristics', score]} value={value} label={label} min={0} max={max} />
    </Rollable>
  )
}
