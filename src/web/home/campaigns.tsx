import './campaigns.css'
import { ArchiveRestore, Ellipsis, Trash2 } from 'lucide-react'
import { Children, type ReactNode, useState } from 'react'
import { gameTitle } from '../../games/index.ts'
import { campaignFileWording } from '../../table/narration/wording.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { placeKey, takePlace } from '../core/browser/places.ts'
import { call } from '../core/network/api.ts'
import { attempt, notify } from '../core/notices.ts'
import { type LoadWords, Wording } from '../core/wording.tsx'
import { Button } from '../parts/button.tsx'
import { useOpen } from '../parts/dialog.tsx'
import { FileButton } from '../parts/forms/file-button.tsx'
import { Fold } from '../parts/layout.tsx'
import { onDemand } from '../parts/on-demand.ts'
import { Problem } from '../parts/problem.tsx'
import { CampaignMenu, EraseCampaign, type Hosted } from './campaign-dialogs.tsx'
import { ImportCampaign } from './transfers.tsx'
import { useT, words } from './words.ts'

const BackupAlarms = onDemand('BackupAlarms', () => import('./backups/panel.tsx'))
const BackupPanel = onDemand('BackupPanel', () => import('./backups/panel.tsx'))

interface Props {
  host: string
  /** Where a campaign is begun. It comes before imports and backups, which a newcomer has no use for. */
  games: ReactNode
  /** Further tiles, for the seats that this browser holds as a guest. */
  children?: ReactNode
}

const allWords: LoadWords = async (language) =>
  Object.assign({}, ...(await Promise.all([words(language), campaignFileWording(language)])))

function Title({ campaign: { name, game, playedAt } }: Pick<Hosted, 'campaign'>): ReactNode {
  const t = useT()
  return (
    <span>
      <strong>{name}</strong>{' '}
      <small>
        {gameTitle(game)} · {new Intl.DateTimeFormat(t.language, { dateStyle: 'long' }).format(playedAt)}
      </small>
    </span>
  )
}

function Tile(hosted: Hosted): ReactNode {
  const t = useT()
  const open = useOpen()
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
  const open = useOpen()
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

function Campaigns({ host, games, children }: Props): ReactNode {
  const t = useT()
  const open = useOpen()
  const [changes, setChanges] = useState(0)
  const { value, failure } = useLoaded(`${host}/${changes}`, () =>
    Promise.all([call('GET campaigns', host), call('GET bin', host)]),
  )
  if (!value) return <Problem label={failure} />
  const [campaigns, bin] = value
  const shared = { host, onChange: () => setChanges((count) => count + 1) }
  const taken = campaigns.map(({ name }) => name)

  return (
    <section className="hosted">
      <BackupAlarms {...shared} taken={taken} />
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
      {games}
      <div className="row">
        <FileButton
          look="quiet"
          accept=".json,application/json"
          onPick={([file]) => open(<ImportCampaign host={host} file={file} taken={taken} />)}
        >
          {t('home.import')}
        </FileButton>
        <BackupPanel {...shared} taken={taken} changes={changes} />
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
    <Wording more={allWords}>
      <Campaigns {...props} />
    </Wording>
  )
}
