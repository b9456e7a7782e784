import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { droppedFiles } from '../adventure/files.ts'
import { attempt } from '../core/notices.ts'
import { classes } from '../core/text.ts'
import { FileButton } from '../parts/forms/file-button.tsx'
import { FolderButton } from '../parts/forms/folder-button.tsx'
import { useT } from './words.ts'

interface PickProps {
  /** Something has been picked already, and more can be added. */
  isSmall: boolean
  onPick(files: File[]): void
  children?: ReactNode
}

/** Takes a drop anywhere in the window: one that missed would open the file in place of the table. */
function useDrop(onPick: PickProps['onPick']): boolean {
  const [isOver, setOver] = useState(false)
  const handle = useEffectEvent((event: DragEvent) => {
    const { type, dataTransfer } = event
    if (!dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    setOver(type === 'dragover')
    if (type === 'drop') void attempt(async () => onPick(await droppedFiles(dataTransfer)))
  })
  useEffect(() => {
    const listening = new AbortController()
    for (const type of ['dragover', 'dragleave', 'drop'] as const) window.addEventListener(type, handle, listening)
    return () => listening.abort()
  }, [])
  return isOver
}

export function Pick({ isSmall, onPick, children }: PickProps): ReactNode {
  const t = useT()
  const isOver = useDrop(onPick)
  return (
    <div className={classes('foundry-drop', isOver && 'over', isSmall && 'small')}>
      {!isSmall && <p>{t('foundryUi.drop')}</p>}
      <div className="row">
        <FolderButton small={isSmall} onPick={onPick}>
          {t('foundryUi.folder', { more: isSmall })}
        </FolderButton>
        <FileButton small={isSmall} multiple accept=".db,.json,.yml,.yaml,.zip" onPick={(...files) => onPick(files)}>
          {t('foundryUi.files', { more: isSmall })}
        </FileButton>
        {children}
      </div>
    </div>
  )
}
