import { type ReactNode, useState } from 'react'
import { call } from '../../../core/network/api.ts'
import { Button } from '../../../parts/button.tsx'
import { Dialog, useClose } from '../../../parts/dialog.tsx'
import { TextInput } from '../../../parts/forms/inputs.tsx'
import { Problem } from '../../../parts/problem.tsx'
import { useT } from '../words.ts'
import { useChange, useDistance } from './use-distance.ts'

/** For a host who has a tunnel or a proxy already. */
export function OwnAddress({ host }: { host: string }): ReactNode {
  const t = useT()
  const close = useClose()
  const own = useDistance()?.own
  const [typed, setTyped] = useState(own ?? '')
  const [change, refusal] = useChange()
  const save = (url: string | null): Promise<boolean> => change(() => call('PUT address', host, { url }))
  return (
    <Dialog
      title={t('address.title')}
      submit={t('address.submit')}
      disabled={typed.trim() === ''}
      onSubmit={() => save(typed)}
      footer={own && <Button onClick={async () => (await save(null)) && close()}>{t('address.forget')}</Button>}
    >
      <p>{t('address.help')}</p>
      <TextInput first label={t('address.label')} placeholder="https://" value={typed} onChange={setTyped} />
      <Problem label={refusal} />
    </Dialog>
  )
}
