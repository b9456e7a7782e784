import { HardDrive } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useLoaded } from '../../core/browser/loading.ts'
import { call } from '../../core/network/api.ts'
import { clearRefusal } from '../../core/notices.ts'
import { Button } from '../../parts/button.tsx'
import { Dialog, useClose } from '../../parts/dialog.tsx'
import { TextInput } from '../../parts/forms/inputs.tsx'
import { useAttempt } from '../attempt.ts'
import { following, useBackups } from './state.tsx'
import { useT } from './words.ts'

export function ChooseFolder({ host }: { host: string }): ReactNode {
  const [t, close] = [useT(), useClose()]
  const attempt = useAttempt()
  const present = useBackups()?.second?.folder
  const [typed, setTyped] = useState(present ?? '')
  const { value: places = [] } = useLoaded(host, () => call('GET backups/places', host))
  const [isCopying, setCopying] = useState(false)

  async function choose(folder: string | null): Promise<void> {
    setCopying(folder !== null)
    await following(host, call('PUT backups/folder', host, { folder })).finally(() => setCopying(false))
    clearRefusal()
  }

  return (
    <Dialog
      title={t('backups.second')}
      submit={t('backups.second.submit')}
      disabled={typed.trim() === ''}
      onSubmit={() => attempt(() => choose(typed))}
      footer={
        present && (
          <Button look="quiet" onClick={() => attempt(() => choose(null).then(close))}>
            {t('backups.second.stop')}
          </Button>
        )
      }
    >
      <p>
        {t('backups.second.help')} {t('backups.second.found')}
      </p>
      {places.length > 0 && (
        <fieldset className="field">
          <legend>{t('backups.second.places')}</legend>
          <div className="row">
            {places.map(({ name, folder }) => (
              <Button key={folder} icon={HardDrive} pressed={folder === typed} onClick={() => setTyped(folder)}>
                {name}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      <TextInput
        first
        label={t('backups.second.path')}
        hint={t('backups.second.path.help')}
        maxLength={1000}
        value={typed}
        onChange={setTyped}
      />
      <p className="hint">{t('backups.second.secrets')}</p>
      {isCopying && <p role="status">{t('backups.second.copying')}</p>}
    </Dialog>
  )
}
