import { Eye, EyeOff, Trash2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { Id } from '../../../engine/state.ts'
import type { Marker, ShownPart } from '../../../table/showing/shown.ts'
import { offerBack } from '../../core/notices.ts'
import { everyone, isHidden } from '../../core/people.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Dialog, useClose } from '../../parts/dialog.tsx'
import { Flag, TextInput } from '../../parts/forms/inputs.tsx'
import { useWords } from '../words.ts'
import { markerName } from './markers.tsx'

/** A marker that has no place yet. */
export type NewMarker = Pick<Marker, 'who' | 'label' | 'hidden'>

export function ChooseMarker({ shown, onChoose }: { shown: ShownPart; onChoose(marker: NewMarker): void }): ReactNode {
  const t = useWords()
  const table = useTable()
  const close = useClose()
  const [label, setLabel] = useState('')
  const [hidden, setHidden] = useState(false)
  const placed = Object.values(shown.markers).map(({ who }) => who)

  function choose(subject: { who: Id } | { label: string }): boolean {
    onChoose({ ...subject, hidden })
    close()
    return true
  }

  return (
    <Dialog
      title={t('showing.marker.add')}
      submit={t('showing.marker.place')}
      disabled={label.trim() === ''}
      onSubmit={() => choose({ label })}
    >
      <Flag label={t('showing.marker.hidden')} value={hidden} onChange={setHidden} />
      <div className="menu">
        {everyone(table, ({ id }) => !placed.includes(id)).map(({ value: who, label: name }) => (
          <Button key={who} onClick={() => choose({ who })}>
            {name}
          </Button>
        ))}
      </div>
      <TextInput label={t('showing.marker.label')} maxLength={80} value={label} onChange={setLabel} />
    </Dialog>
  )
}

/** What can be done with the selected marker. */
export function MarkerButtons({ shown, marker }: { shown: Id; marker: Marker }): ReactNode {
  const t = useWords()
  const table = useTable()
  const { id, ...fields } = marker
  const name = markerName(table, marker)

  async function remove(): Promise<void> {
    if (await table.send('removeMarker', { shown, id }))
      offerBack({ text: t('showing.removed', { name }) }, () => table.send('addMarker', { shown, ...fields }))
  }

  return (
    <>
      <b>{name}</b>
      <Button
        small
        icon={marker.hidden ? Eye : EyeOff}
        onClick={() => table.send('editMarker', { shown, id, hidden: !marker.hidden })}
      >
        {t(marker.hidden ? 'showing.marker.reveal' : 'showing.marker.hide')}
      </Button>
      <Button small icon={Trash2} onClick={remove}>
        {t('showing.marker.remove')}
      </Button>
      {marker.who && isHidden(table, marker.who) && <small>{t('showing.marker.backstage')}</small>}
    </>
  )
}
