import { FileDown, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { gameTitle } from '../../games/index.ts'
import { type CampaignPreview, type CampaignSummary, campaignMegabytes } from '../../table/routes.ts'
import { call } from '../core/api.ts'
import { download } from '../core/browser/clipboard.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { keepPlace, placeKey, takePlace } from '../core/browser/places.ts'
import { attempt, notify } from '../core/notices.ts'
import { Button } from '../parts/button.tsx'
import { Dialog, useClose } from '../parts/dialog.tsx'
import { refuse, useT } from './words.ts'

export interface Hosted {
  host: string
  campaign: CampaignSummary
  onChange(): void
}

export function CampaignMenu({ host, campaign: { id, name }, onChange }: Hosted): ReactNode {
  const t = useT()
  const close = useClose()

  async function save(): Promise<void> {
    download(`${name}.paravent.json`, await (await call('GET campaigns/:id/file', host, undefined, id)).text())
    close()
  }

  async function remove(): Promise<void> {
    await call('DELETE campaigns/:id', host, undefined, id)
    keepPlace(placeKey(id, 'gm'), undefined)
    close()
    onChange()
    notify({ text: t('home.deleted', { name }) })
  }

  return (
    <Dialog title={name}>
      <div className="hosted-action">
        <Button icon={FileDown} onClick={() => attempt(save)}>
          {t('home.export')}
        </Button>
        <p className="hint">{t('home.export.help')}</p>
      </div>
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
    </Dialog>
  )
}

function Preview({ preview: { name, game, party, ...counts } }: { preview: CampaignPreview }): ReactNode {
  const t = useT()
  return (
    <>
      <h3>
        {name} · {gameTitle(game)}
      </h3>
      <ul className="plain-list">
        {party.length > 0 && <li>{t('preview.party', { party: party.join(', ') })}</li>}
        <li>{t('preview.size', counts)}</li>
        {counts.fights > 0 && <li>{t('preview.fights', counts)}</li>}
        {counts.pending > 0 && <li>{t('preview.pending', counts)}</li>}
        {counts.seats > 0 && <li>{t('preview.seats', counts)}</li>}
      </ul>
    </>
  )
}

/** Shows what the file holds before anything changes. `taken` lists the names already in use. */
export function ImportCampaign({ host, file, taken }: { host: string; file: File; taken: string[] }): ReactNode {
  const t = useT()
  const { value: preview, failure } = useLoaded('', async () => {
    if (file.size > campaignMegabytes * 2 ** 20) refuse('fileTooLarge', { limit: campaignMegabytes })
    return call('POST campaigns/preview', host, file)
  })

  async function add({ name, game }: CampaignPreview): Promise<void> {
    const { id, token } = await call('POST campaigns/import', host, file)
    takePlace(placeKey(id, 'gm'), { token, name, game })
  }

  return (
    <Dialog
      title={t('home.import')}
      submit={preview && t('home.import.submit')}
      onSubmit={() => preview !== undefined && attempt(() => add(preview))}
    >
      {!preview && !failure && <p role="status">{t('home.import.reading', { file: file.name })}</p>}
      {failure && (
        <p className="toned dire" role="alert">
          {t(failure)}
        </p>
      )}
      {preview && <Preview preview={preview} />}
      {preview && taken.includes(preview.name) && <p className="hint">{t('home.import.twin')}</p>}
    </Dialog>
  )
}
