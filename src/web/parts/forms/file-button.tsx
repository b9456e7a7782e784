import { FileUp, FolderUp } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { attempt } from '../../core/notices.ts'
import { Button, type ButtonProps } from '../button.tsx'

interface FileButtonProps extends Omit<ButtonProps, 'onClick'> {
  /** As the `accept` attribute has it. */
  accept?: string
  /** Picks all the files in a folder, each with its `webkitRelativePath`. */
  folder?: boolean
  multiple?: boolean
  onPick(files: [File, ...File[]]): unknown
}

export function FileButton({ accept, folder, multiple, onPick, ...button }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button icon={folder ? FolderUp : FileUp} {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? []
          // Emptied, so that the same file can be picked again once it has been mended.
          target.value = ''
          if (first) void attempt(() => onPick([first, ...others]))
        }}
      />
    </>
  )
}
