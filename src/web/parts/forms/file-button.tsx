import { FileUp } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { Button, type ButtonProps } from '../button.tsx'

interface FileButtonProps extends Omit<ButtonProps, 'onClick'> {
  /** As the `accept` attribute has it. */
  accept: string
  multiple?: boolean
  onPick(first: File, ...others: File[]): unknown
}

export function FileButton({ accept, multiple, onPick, ...button }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button icon={FileUp} {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? []
          // Emptied, so that the same file can be picked again once it has been mended.
          target.value = ''
          if (first) onPick(first, ...others)
        }}
      />
    </>
  )
}
