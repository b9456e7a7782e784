import { Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { CampaignSummary } from '../../table/routes.ts'
import { keepPlace, placeKey } from '../core/browser/places.ts'
import { call } from '../core/network/api.ts'
import { attempt, notify } from '../core/notices.ts'
import { Button } from '../parts/button.tsx'
import { Dialog, useClose } from '../parts/dialog.tsx'
import { onDemand } from '../parts/on-demand.ts'
import { ExportCampaign } from './transfers.tsx'
import { useT } from './words.ts'

const BackupProgress = onDemand('BackupProgress', () => import('./backups/panel.tsx'))

export interface Hosted {
  host: string
  campaign: CampaignSummary
  onChange(): void
}

export function CampaignMenu({ host, campaign, onChange }: Hosted): ReactNode {
  const { id, name } = campaign
  const t = useT()
  const close = useClose()

  async function remove(): Promise<void> {
    await call('DELETE campaigns/:id', host, undefined, id)
    keepPlace(placeKey(id, 'gm'), undefined)
    close()
    onChange()
    notify({ text: t('home.deleted', { name }) })
  }

  return (
    <Dialog title={name}>
      <ExportCampaign host={host} campaign={campaign} />
      <div className="hosted-action">
        <Button look="danger" icon={Trash2} onClick={() => attempt(remove)}>
          {t('home.delete')}
        </Button>
        <p className="hint">{t('home.delete.help')}</p>
      </div>
    </Dialog>
  )
}

export function EraseCampaign({ host, campaign: { id, name }, onChange }: Hosted): ReactNode {
  const t = useT()
  const erase = (): Promise<void> => call('DELETE bin/:id', host, undefined, id).then(onChange)
  return (
    <Dialog title={name} submit={t('home.erase')} onSubmit={() => attempt(erase)}>
      <p>{t('home.erase.help', { name })}</p>
      <BackupProgress host={host} />
    </Dialog>
  )
}
