import '../backstage.css'
import { LogIn } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { matches } from '../../../../engine/words/text.ts'
import type { CharacterView } from '../../../../table/protocol.ts'
import { useRemembered } from '../../../core/browser/storage.ts'
import { useNavigation } from '../../../core/navigation.ts'
import { useTable } from '../../../core/table.ts'
import { batchesOf } from '../../../core/text.ts'
import { Button } from '../../../parts/button.tsx'
import { TextInput } from '../../../parts/forms/inputs.tsx'
import { Portrait } from '../../../parts/portrait.tsx'
import { useT } from '../../../words.ts'

/** Past this, a name is found sooner by typing it. */
const maxUnfiltered = 12

function BringOn({ name, party }: { name: string; party: CharacterView[] }): ReactNode {
  const t = useT()
  const { send } = useTable()
  const label = t('ui.bringOn.named', { name })
  return (
    <Button
      small
      look="quiet"
      icon={LogIn}
      label={label}
      onClick={() => send('bringOn', { party: party.map(({ id }) => id) })}
    />
  )
}

function Line({ seen, isCopy }: { seen: CharacterView; isCopy: boolean }): ReactNode {
  const t = useT()
  const { focus, show } = useNavigation()
  return (
    <li className={isCopy ? 'copy' : undefined}>
      <button type="button" className="member" aria-current={seen.id === focus} onClick={() => show('sheet', seen.id)}>
        <span className="who">
          <Portrait who={seen.id} />
          <strong>{seen.name}</strong> <small>{t(`ui.as.${seen.role}`)}</small>
        </span>
      </button>
      <BringOn name={seen.name} party={[seen]} />
    </li>
  )
}

/** Those whom the GM has prepared, at the foot of the roster. */
export function BackstageFold({ waiting }: { waiting: CharacterView[] }): ReactNode {
  const t = useT()
  const [isClosed, setClosed] = useRemembered(`backstageClosed.${useTable().place}`, false)
  const [typed, setTyped] = useState('')
  const isLong = waiting.length > maxUnfiltered
  const shown = waiting.filter(({ name, tagline = '' }) => !isLong || matches(`${name} ${tagline}`, typed))
  return (
    <details
      className="fold backstage"
      open={!isClosed}
      onToggle={({ currentTarget }) => setClosed(!currentTarget.open)}
    >
      <summary>{t('ui.backstage', { count: waiting.length })}</summary>
      {isLong && (
        <TextInput
          unlabelled
          label={t('ui.backstage.find')}
          placeholder={t('ui.backstage.find')}
          value={typed}
          onChange={setTyped}
        />
      )}
      <ul>
        {batchesOf(shown).flatMap(([name, batch]) => [
          batch.length > 1 && (
            <li key={`batch ${name}`} className="batch">
              <span>{`${name} ×${batch.length}`}</span>
              <BringOn name={`${name} ×${batch.length}`} party={batch} />
            </li>
          ),
          ...batch.map((seen) => <Line key={seen.id} seen={seen} isCopy={batch.length > 1} />),
        ])}
      </ul>
    </details>
  )
}
