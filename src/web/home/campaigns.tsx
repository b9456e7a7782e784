import './campaigns.css'
import { ArchiveRestore, DatabaseBackup, Ellipsis, FileUp, Trash2 } from 'lucide-react'
import { type ChangeEvent, Children, type ReactNode, useRef, useState } from 'react'
import type { Catalogue, Language } from '../../engine/translate.ts'
import { call } from '../core/api.ts'
import { useLoaded } from '../core/loading.ts'
import { attempt, notify } from '../core/notices.ts'
import { placeKey, takePlace } from '../core/places.ts'
import { useT, Wording } from '../core/wording.tsx'
import { Button } from '../parts/button.tsx'
import { useOpen } from '../parts/dialog.tsx'
import { Fold } from '../parts/layout.tsx'
import { CampaignMenu, EraseCampaign, type Hosted, ImportCampaign } from './campaign-dialogs.tsx'

interface Props {
  host: string
  /** Further tiles, for the seats that this browser holds as a guest. */
  children?: ReactNode
}

async function words(language: Language): Promise<Catalogue> {
  return language === 'fr' ? (await import('./messages/fr.ts')).fr : (await import('./messages/en.ts')).en
}

/** Dialogs are shown outside this page's wording, so they bring it along. */
function useOpenWorded(): (dialog: ReactNode) => void {
  const open = useOpen()
  return (dialog) => open(<Wording more={words}>{dialog}</Wording>)
}

function Title({ campaign: { name, game, playedAt } }: Pick<Hosted, 'campaign'>): ReactNode {
  const t = useT()
  return (
    <span>
      <strong>{name}</strong>{' '}
      <small>
        {t(`game.${game}`)} · {new Intl.DateTimeFormat(t.language, { dateStyle: 'long' }).format(playedAt)}
      </small>
    </span>
  )
}

function Tile(hosted: Hosted): ReactNode {
  const t = useT()
  const open = useOpenWorded()
  const { id, name, game } = hosted.campaign

  async function resume(): Promise<void> {
    const { token } = await call('POST campaigns/:id/open', hosted.host, undefined, id)
    takePlace(placeKey(id, 'gm'), { token, name, game })
  }

  return (
    <li data-game={game}>
      <Button className="tile" onClick={() => attempt(resume)}>
        <Title campaign={hosted.campaign} />
      </Button>
      <Button
        look="quiet"
        icon={Ellipsis}
        label={t('home.more', { name })}
        onClick={() => open(<CampaignMenu {...hosted} />)}
      />
    </li>
  )
}

function Binned(hosted: Hosted): ReactNode {
  const t = useT()
  const open = useOpenWorded()
  const { id, name } = hosted.campaign

  async function restore(): Promise<void> {
    await call('POST bin/:id/restore', hosted.host, undefined, id)
    hosted.onChange()
    notify({ text: t('home.restored', { name }) })
  }

  return (
    <li>
      <Title campaign={hosted.campaign} />
      <Button icon={ArchiveRestore} label={t('home.restoreNamed', { name })} onClick={() => attempt(restore)}>
        {t('home.restore')}
      </Button>
      <Button
        look="quiet"
        icon={Trash2}
        label={t('home.eraseNamed', { name })}
        onClick={() => open(<EraseCampaign {...hosted} />)}
      />
    </li>
  )
}

function Shelf({ host, children }: Props): ReactNode {
  const t = useT()
  const open = useOpenWorded()
  const picker = useRef<HTMLInputElement>(null)
  const [changes, setChanges] = useState(0)
  const { value, failure } = useLoaded(`${host}/${changes}`, () =>
    Promise.all([call('GET campaigns', host), call('GET bin', host)]),
  )
  if (!value) return failure && <p role="alert">{t(failure)}</p>
  const [campaigns, bin] = value
  const shared = { host, onChange: () => setChanges((count) => count + 1) }

  function preview({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file] = target.files ?? []
    if (file) open(<ImportCampaign host={host} file={file} taken={campaigns.map(({ name }) => name)} />)
    // So that the same file, once mended, can be chosen again.
    target.value = ''
  }

  async function backUp(): Promise<void> {
    notify({ text: t('home.backedUp', await call('POST backups', host)) })
  }

  return (
    <section className="hosted">
      {campaigns.length + Children.count(children) > 0 && (
        <>
          <h2>{t('ui.home.resume')}</h2>
          <ul className="tiles">
            {campaigns.map((campaign) => (
              <Tile key={campaign.id} campaign={campaign} {...shared} />
            ))}
            {children}
          </ul>
        </>
      )}
      <div className="row">
        <Button look="quiet" icon={FileUp} onClick={() => picker.current?.click()}>
          {t('home.import')}
        </Button>
        <input ref={picker} type="file" accept=".json,application/json" hidden onChange={preview} />
        {campaigns.length > 0 && (
          <Button look="quiet" icon={DatabaseBackup} onClick={() => attempt(backUp)}>
            {t('home.backUp')}
          </Button>
        )}
      </div>
      {bin.length > 0 && (
        <Fold title={t('home.bin', { count: bin.length })}>
          <ul className="lines">
            {bin.map((campaign) => (
              <Binned key={campaign.id} campaign={campaign} {...shared} />
            ))}
          </ul>
        </Fold>
      )}
    </section>
  )
}

/** The host's campaigns: to resume, export, import, delete and bring back. */
export function HostedCampaigns(props: Props): ReactNode {
  return (
    <Wording more={words}>
      <Shelf {...props} />
    </Wording>
  )
}
