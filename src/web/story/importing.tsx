import { FileUp } from 'lucide-react'
import type { DragEvent, ReactNode } from 'react'
import { ImportStory } from '../adventure/dialogs.ts'
import { droppedFiles } from '../core/browser/files.ts'
import { attempt, notify } from '../core/notices.ts'
import { useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { useOpen } from '../parts/dialog.tsx'
import { addPicture } from '../showing/pictures.ts'
import { type StoryPlace, useGoTo } from './place.ts'
import { useT } from './words.ts'

function useImport(): (files?: File[]) => void {
  const [open, goTo] = [useOpen(), useGoTo()]
  return (files) => open(<ImportStory files={files} onImported={(id) => goTo({ type: 'page', id })} />)
}

export function ImportButton({ small = false }: { small?: boolean }): ReactNode {
  const t = useT()
  const start = useImport()
  return (
    <Button small={small} icon={small ? undefined : FileUp} onClick={() => start()}>
      {t(small ? 'story.import' : 'story.import.long')}
    </Button>
  )
}

/** For the whole tab: pictures that are dropped end the open page, and anything else is imported. */
export function useDrop(place: StoryPlace | undefined): Record<'onDragOver' | 'onDrop', (event: DragEvent) => void> {
  const t = useT()
  const table = useTable()
  const start = useImport()
  const isTaken = ({ dataTransfer, defaultPrevented }: DragEvent): boolean =>
    table.isGm && !defaultPrevented && dataTransfer.types.includes('Files')

  async function take(files: File[]): Promise<void> {
    const page = place?.type === 'page' ? table.view[`page:${place.id}`] : undefined
    if (!page?.format || page.shared || !files.every(({ type }) => type.startsWith('image/'))) return start(files)
    const lines = [page.text.trimEnd()]
    for (const file of files) await attempt(async () => lines.push(`![[${await addPicture(table, file)}]]`))
    const count = lines.length - 1
    const edit = { id: page.id, text: `${lines.join('\n\n')}\n`, base: page.text }
    // The end is mostly out of sight.
    if (count > 0 && (await table.send('editPage', edit)) && count === files.length)
      notify({ text: t('story.picture.added', { count }) })
  }

  return {
    onDragOver: (event) => void (isTaken(event) && event.preventDefault()),
    onDrop(event) {
      if (!isTaken(event)) return
      event.preventDefault()
      void attempt(async () => take(await droppedFiles(event.dataTransfer)))
    },
  }
}
