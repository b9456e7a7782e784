// Where a seat is in the Story tab. The browser keeps it, through a fight or a reload.
import type { Id } from '../../engine/state.ts'
import { remember, useRemembered } from '../core/browser/storage.ts'
import { useNavigation } from '../core/navigation.ts'
import { useTable } from '../core/table.ts'

export type StoryPlace =
  /** `words` are those of a search: the page opens where they stand. */
  | { type: 'page'; id: Id; isEditing?: boolean; words?: string[] }
  | { type: 'shown'; id: Id }
  /** With `id`, that character's history. */
  | { type: 'log'; id?: Id }
  | { type: 'evenings' | 'encounters'; id?: undefined }

export function useStoryPlace(): StoryPlace | undefined {
  return useRemembered<StoryPlace | undefined>(`story.${useTable().place}`, undefined)[0]
}

/** Gives the function that opens something in the Story tab, from anywhere. */
export function useGoTo(): (to: StoryPlace) => void {
  const { place } = useTable()
  const { show } = useNavigation()
  return (to) => {
    remember(`story.${place}`, to)
    show('story')
  }
}
