import { Send } from 'lucide-react'
import type { FormEvent, ReactNode } from 'react'
import type { Id } from '../../../engine/state.ts'
import { recall, useRemembered } from '../../core/browser/storage.ts'
import type { Choice } from '../../core/forms/fields.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Select, TextInput } from '../../parts/forms/inputs.tsx'
import { useT } from '../../words.ts'

const rollCommand = /^\/(?:r|roll|jet)\s+(.*)$/i
/** Dice with no word around them need no command. */
const bareDice = /^\d*d(?:\d+|%)(?:[\d!<>=]|\s*[-+*/]\s*|k[hl]?|d[hl]?)*$/i

export function Chat(): ReactNode {
  const t = useT()
  const { seats, seat, groups, roster, holder, isGm, send, place, screens } = useTable()
  const [text, setText] = useRemembered(`chat.${place}`, '')
  const [chosen, setChosen] = useRemembered(`chatTo.${place}`, '')
  const listeners = seats.filter(({ id, admitted }) => admitted && id !== seat.id)
  const seatless = isGm ? roster.filter(({ id, role }) => role === 'player' && !holder(id)) : []
  const address = (kind: 'to' | 'who', id: Id, label: string): Choice<string> & { args: object } => ({
    value: `${kind}/${id}`,
    label,
    args: { [kind]: id },
  })
  const options = [
    { value: '', label: t('ui.chat.all'), args: {} },
    ...[...groups, ...listeners].map(({ id, name }) =>
      address('to', id, name ? t('ui.chat.to', { name }) : t('ui.chat.toGm')),
    ),
    address('to', seat.id, t('ui.chat.self')),
    // For the replies of those who play by post.
    ...seatless.map(({ id, name }) => address('who', id, t('ui.chat.as', { name }))),
  ]
  const args = options.find(({ value }) => value === chosen)?.args
  const gone = { value: chosen, label: t('ui.chat.gone') }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault()
    const line = text.trim()
    // A whisper whose listener has left must not go to everyone.
    if (line === '' || !args) return
    const expression = rollCommand.exec(line)?.[1] ?? bareDice.exec(line)?.[0]
    setText(undefined)
    const isSent = await (expression ? send('roll', { expression, ...args }) : send('say', { text: line, ...args }))
    // The next message may have been begun meanwhile.
    if (!isSent) setText(`${line} ${recall(`chat.${place}`) ?? ''}`.trim())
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
      <Select
        unlabelled
        label={t('ui.chat.audience')}
        options={args ? options : [gone, ...options]}
        value={chosen}
        onChange={setChosen}
      />
      <Button submit icon={Send} label={t('ui.chat.send')} disabled={!args} />
    </form>
  )
}
