import { type ReactNode, useState } from 'react'
import { type RecapFormat, recapFormats } from '../../../table/narration/markup.ts'
import { splitMessages } from '../../../table/narration/post.ts'
import { copy } from '../../core/browser/clipboard.ts'
import { useRemembered } from '../../core/browser/storage.ts'
import { Button } from '../../parts/button.tsx'
import { Dialog } from '../../parts/dialog.tsx'
import { useT } from '../../words.ts'

interface CopyBoxProps {
  title: string
  /** Nothing while it is loading. */
  textIn: ((format: RecapFormat) => string) | undefined
  children?: ReactNode
}

/** A text to paste elsewhere, in one tap for each format. */
export function CopyBox({ title, textIn, children }: CopyBoxProps): ReactNode {
  const t = useT()
  const [format, setFormat] = useRemembered<RecapFormat>('format', 'text')
  const [copied, setCopied] = useState<string[]>([])
  const text = textIn?.(format) ?? ''
  const messages =
    format === 'markdown' ? splitMessages(text).map((message, index) => ({ message, number: index + 1 })) : []
  const buttons = recapFormats.map((each) => (
    <Button
      key={each}
      disabled={text === ''}
      onClick={() => {
        setFormat(each)
        return copy(textIn?.(each) ?? '')
      }}
    >
      {t(`ui.recap.${each}`)}
    </Button>
  ))
  return (
    <Dialog wide title={title} footer={buttons}>
      {children}
      <textarea readOnly rows={11} aria-label={title} placeholder={textIn && t('ui.recap.nothing')} value={text} />
      {messages.length > 1 && (
        <div className="row">
          <small>{t('ui.recap.discord')}</small>
          {messages.map(({ message, number }) => (
            <Button
              key={number}
              small
              pressed={copied.includes(message)}
              onClick={() => {
                setCopied([...copied, message])
                return copy(message)
              }}
            >
              {`${number}/${messages.length}`}
            </Button>
          ))}
        </div>
      )}
    </Dialog>
  )
}
