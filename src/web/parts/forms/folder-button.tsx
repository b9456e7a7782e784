import { FolderUp } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { Button, type ButtonProps } from '../button.tsx'

/** Gives all the files in a folder, each with its `webkitRelativePath`. None is read or sent. */
export function FolderButton({
  onPick,
  ...button
}: Omit<ButtonProps, 'onClick'> & { onPick(files: File[]): void }): ReactNode {
  const picker = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button icon={FolderUp} {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        {...{ webkitdirectory: '' }}
        onChange={({ target }) => {
          onPick([...(target.files ?? [])])
          target.value = ''
        }}
      />
    </>
  )
}
