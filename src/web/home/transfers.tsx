// A campaign's way in and out as a file. The server does the work, and is asked how far it has gone.
import { FileDown } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { gameTitle } from '../../games/index.ts'
import { megabytesOf } from '../../table/files/sizes.ts'
import type { CampaignPreview, CampaignSummary, Progress, TransferStatus } from '../../table/routes.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { placeKey, takePlace } from '../core/browser/places.ts'
import { call } from '../core/network/api.ts'
import { reasonOf } from '../core/notices.ts'
import { Button } from '../parts/button.tsx'
import { Dialog } from '../parts/dialog.tsx'
import { Problem } from '../parts/problem.tsx'
import { useAttempt } from './attempt.ts'
import { ProgressBar } from './progress-bar.tsx'
import { useT } from './words.ts'

const pollMs = 300

/** Follows a transfer until it ends, or until there is none. */
function useStatus(host: string, id: string | undefined): TransferStatus {
  const [known, setKnown] = useState<{ id: string; status: TransferStatus }>()
  useEffect(() => {
    let isWanted = true
    async function follow(transfer: string): Promise<void> {
      while (isWanted) {
        const status = await call('GET transfers/:id', host, undefined, transfer).catch(
          (thrown): TransferStatus => ({ step: 'failed', reason: reasonOf(thrown) }),
        )
        if (isWanted) setKnown({ id: transfer, status })
        if (status.step === 'done' || status.step === 'failed') return
        await new Promise((resolve) => setTimeout(resolve, pollMs))
      }
    }
    if (id) void follow(id)
    return () => {
      isWanted = false
    }
  }, [host, id])
  return known && known.id === id ? known.status : { step: 'waiting' }
}

function TransferProgress({ status, first }: { status: TransferStatus; first: Progress['step'] }): ReactNode {
  const t = useT()
  const { step, share }: Progress = 'share' in status ? status : { step: first }
  return <ProgressBar label={t(`transfer.${step}`)} share={share} />
}

/** The browser saves the file straight to its disk, and goes on if the dialog is closed. */
export function ExportCampaign({ host, campaign }: { host: string; campaign: CampaignSummary }): ReactNode {
  const t = useT()
  const attempt = useAttempt()
  const [id, setId] = useState<string>()
  const status = useStatus(host, id)
  const isUnderWay = id !== undefined && status.step !== 'done' && status.step !== 'failed'
  const leftOut = status.step === 'done' && status.leftOut

  async function save(): Promise<void> {
    const transfer = await call('POST transfers', host, { export: campaign.id })
    const link = { href: `api/downloads/${transfer.id}`, download: `${campaign.name}.paravent.json` }
    Object.assign(document.createElement('a'), link).click()
    setId(transfer.id)
  }

  return (
    <div className="hosted-action">
      <Button icon={FileDown} disabled={isUnderWay} onClick={() => attempt(save)}>
        {t('home.export')}
      </Button>
      <p className="hint">{t('home.export.help')}</p>
      {isUnderWay && <TransferProgress status={status} first="writing" />}
      {status.step === 'failed' && <Problem label={status.reason} />}
      {leftOut && <p role="status">{t('home.export.done')}</p>}
      {leftOut && Object.values(leftOut).some(Boolean) && <Problem label={t('transfer.leftOut', leftOut)} />}
    </div>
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
  const attempt = useAttempt()
  const [id, setId] = useState<string>()
  const [isAdding, setAdding] = useState(false)
  /** Whether the server still has the file from the preview, so that it need not be sent again. */
  const isKept = useRef(true)

  async function start(): Promise<{ transfer: string }> {
    const transfer = await call('POST transfers', host, {})
    setId(transfer.id)
    return { transfer: transfer.id }
  }

  const { value: preview, failure } = useLoaded('', async () =>
    call('POST campaigns/preview', host, file, '', await start()),
  )
  const isBusy = isAdding || !(preview || failure)
  const status = useStatus(host, isBusy ? id : undefined)

  // Closing the dialog stops the work, and lets the server drop the file.
  useEffect(() => {
    if (id) return () => void call('DELETE transfers/:id', host, undefined, id).catch(() => undefined)
  }, [host, id])

  async function add({ name, game }: CampaignPreview, transfer: string): Promise<void> {
    setAdding(true)
    try {
      const canReuse = isKept.current && (await call('GET transfers/:id', host, undefined, transfer)).step !== 'failed'
      isKept.current = false
      const added = canReuse
        ? await call('POST campaigns/import', host, new Blob(), '', { transfer })
        : await call('POST campaigns/import', host, file, '', await start())
      takePlace(placeKey(added.id, 'gm'), { token: added.token, name, game })
    } finally {
      setAdding(false)
    }
  }

  return (
    <Dialog
      title={t('home.import')}
      submit={preview && t('home.import.submit')}
      disabled={isAdding}
      onSubmit={() => preview !== undefined && id !== undefined && attempt(() => add(preview, id))}
    >
      {!preview && <p className="hint">{t('home.import.file', { file: file.name, size: megabytesOf(file.size) })}</p>}
      <Problem label={failure} />
      {preview && <Preview preview={preview} />}
      {preview && taken.includes(preview.name) && <p className="hint">{t('home.import.twin')}</p>}
      {isBusy && <TransferProgress status={status} first={isAdding ? 'adding' : 'reading'} />}
    </Dialog>
  )
}
