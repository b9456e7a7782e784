import { type ReactNode, useState } from 'react'
import { matches } from '../core/text.ts'
import { useT } from '../core/wording.tsx'
import { Dialog } from '../parts/dialog.tsx'
import { TextInput } from '../parts/inputs.tsx'
import { Block, Chip } from '../parts/layout.tsx'
import { useReference } from '../parts/rule.tsx'

export function RuleIndex(): ReactNode {
  const t = useT()
  const [typed, setTyped] = useState('')
  const found = Object.entries(useReference() ?? {}).filter(([id, { title, summary }]) =>
    matches(`${id} ${title} ${summary}`, typed),
  )
  return (
    <Dialog wide title={t('ui.rules')}>
      <TextInput
        first
        unlabelled
        label={t('ui.rules.search')}
        placeholder={t('ui.rules.search')}
        value={typed}
        onChange={setTyped}
      />
      {found.map(([id, { title, summary, origin }]) => (
        <Block
          key={id}
          title={`${id} · ${title}`}
          aside={<Chip tone={origin === 'ruling' ? 'bad' : 'plain'}>{t(`ui.origin.${origin}`)}</Chip>}
        >
          <p className="prose">{summary}</p>
        </Block>
      ))}
    </Dialog>
  )
}
