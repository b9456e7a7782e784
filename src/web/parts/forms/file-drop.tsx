import './file-drop.css'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { droppedFiles } from '../../core/browser/files.ts'
import { attempt } from '../../core/notices.ts'
import { classes } from '../../core/text.ts'
import { FileButton } from './file-button.tsx'

interface FileDropProps {
  accept: string
  labels: Record<'drop' | 'files' | 'folder', string>
  /** Something has been picked already, and more can be added. */
  isSmall?: boolean
  onPick(files: File[]): void
  children?: ReactNode
}

/** Takes a drop anywhere in the window: one that missed would open the file in place of the table. */
function useDrop(onPick: FileDropProps['onPick']): boolean {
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

/** Where files or a folder are dropped, with the buttons that pick them. */
export function FileDrop({ accept, labels, isSmall, onPick, children }: FileDropProps): ReactNode {
  const isOver = useDrop(onPick)
  return (
    <div className={classes('file-drop', isOver && 'over', isSmall && 'small')}>
      {!isSmall && <p>{labels.drop}</p>}
      <div className="row">
        <FileButton small={isSmall} multiple accept={accept} onPick={onPick}>
          {labels.files}
        </FileButton>
        <FileButton small={isSmall} folder onPick={onPick}>
          {labels.folder}
        </FileButton>
        {children}
      </div>
    </div>
  )
}
