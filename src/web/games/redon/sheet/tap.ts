import type { Character } from '../../../../games/redon/sheet/sheet.ts'
import { useEditing } from '../../../parts/forms/editing.tsx'
import { useAct } from '../../../parts/forms/form.tsx'
import { type Action, useCharacterUi } from '../table.ts'

/** Gives what a line of the sheet does when tapped: nothing, for someone else's or one being corrected. */
export function useTap(character: Character): (action: () => Action) => (() => void) | undefined {
  const act = useAct()
  const { mayAct } = useCharacterUi(character)
  const { isEditing } = useEditing()
  return (action) => (mayAct && !isEditing ? () => act(action()) : undefined)
}
