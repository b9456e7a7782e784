import { Send } from 'lucide-react'
import { type FormEvent, type ReactNode, useState } from 'react'
import type { Id } from '../../engine/state.ts'
import { speaker } from '../../table/recap.ts'
import { useRemembered } from '../core/storage.ts'
import { useTable } from '../core/table.ts'
import { useT } from '../core/wording.tsx'
import { Button } from '../parts/button.tsx'
import { Select, TextInput } from '../parts/inputs.tsx'

const rollCommand = /^\/(?:r|roll|jet)\s+(.*)$/i
/** Dice with no word around them need no command. */
const bareDice = /^\d*d(?:\d+|%)(?:[\d!<>=]|\s*[-+*/]\s*|k[hl]?|d[hl]?)*$/i

export function Chat(): ReactNode {
  const t = useT()
  const { seats, seat, send, place, screens } = useTable()
  const [text, setText] = useRemembered(`chat.${place}`, '')
  const [chosen, setChosen] = useState<Id>()
  const listeners = seats.filter(({ id, admitted }) => admitted && id !== seat.id)
  const options = [
    { value: undefined, label: t('ui.chat.all') },
    ...listeners.map(({ id, name }) => ({
      value: id,
      label: t('ui.chat.to', { name: speaker(t, { seat: id, name }) }),
    })),
    { value: seat.id, label: t('ui.chat.self') },
  ]

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    const line = text.trim()
    if (line === '') return
    const expression = rollCommand.exec(line)?.[1] ?? bareDice.exec(line)?.[0]
    setText(undefined)
    const isSent = await (expression
      ? send('roll', { expression, to: chosen })
      : send('say', { text: line, to: chosen }))
    if (!isSent) setText(text)
  }

  return (
    <form className="chat" onSubmit={submit}>
      <TextInput
        unlabelled
        label={t('ui.chat')}
        placeholder={t(screens.diceless ? 'ui.chat' : 'ui.chat.help')}
        maxLength={2000}
        value={text}
        onChange={setText}
      />
      <Select unlabelled label={t('ui.chat.audience')} options={options} value={chosen} onChange={setChosen} />
      <Button submit icon={Send} label={t('ui.chat.send')} />
    </form>
  )
}
