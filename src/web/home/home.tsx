import { BookMarked, ChevronRight, CircleHelp, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { gameIds, gameTitle } from '../../games/index.ts'
import type { Campaign } from '../../table/protocol.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { placeKey, takePlace, useHostToken, usePlaces } from '../core/browser/places.ts'
import { go } from '../core/browser/route.ts'
import { remember } from '../core/browser/storage.ts'
import { inStoryKey } from '../core/navigation.ts'
import { call } from '../core/network/api.ts'
import { attempt } from '../core/notices.ts'
import { Guide } from '../guide/dialogs.ts'
import { guideTitle } from '../guide/title.ts'
import { Button } from '../parts/button.tsx'
import { useOpen } from '../parts/dialog.tsx'
import { Problem } from '../parts/problem.tsx'
import { ToolLink, ToolLinks } from '../tools/links.tsx'
import { About, Stopped } from './about.tsx'
import { HostedCampaigns } from './campaigns.tsx'
import { Cover } from './cover.tsx'
import { NewCampaign } from './new-campaign.tsx'
import { useT, wordFor } from './words.ts'

function Resume({ campaign, detail, onClick }: { campaign: Campaign; detail: string; onClick(): unknown }): ReactNode {
  return (
    <li data-game={campaign.game}>
      <Button className="tile" onClick={onClick}>
        <span>
          <strong>{campaign.name}</strong>
          <small>
            {gameTitle(campaign.game)} · {detail}
          </small>
        </span>
        <ChevronRight aria-hidden />
      </Button>
    </li>
  )
}

function Begin({ host, game }: { host: string; game: string }): ReactNode {
  const t = useT()
  const open = useOpen()

  async function tryExample(): Promise<void> {
    const { id, token } = await call('POST campaigns', host, { game, adventure: t.language })
    // It opens on the adventure's first page.
    remember(inStoryKey(placeKey(id, 'gm')), true)
    takePlace(placeKey(id, 'gm'), { token, game, name: '' })
  }

  return (
    <div className="row">
      <Button className="example" icon={BookMarked} onClick={() => attempt(tryExample)}>
        {t('ui.home.example')}
      </Button>
      <Button icon={Plus} onClick={() => open(<NewCampaign host={host} game={game} />)}>
        {t('ui.home.new')}
      </Button>
    </div>
  )
}

/** Anyone may use a game's tools. Only the host begins a campaign. */
function Games({ host }: { host?: string }): ReactNode {
  const t = useT()
  const open = useOpen()
  return (
    <section>
      <header className="games-heading">
        <h2>{t(host ? 'ui.home.begin' : 'ui.home.games')}</h2>
        {host && <p className="hint">{t('ui.home.example.help')}</p>}
        <Button icon={CircleHelp} onClick={() => open(<Guide />)}>
          {guideTitle[t.language]}
        </Button>
      </header>
      <ul className="games">
        {gameIds.map((game) => (
          <li key={game} data-game={game} aria-label={gameTitle(game)}>
            <h3>{gameTitle(game)}</h3>
            <p>{t(wordFor('ui.pitch', game))}</p>
            {host && <Begin host={host} game={game} />}
            <div className="tools-links">
              <ToolLinks game={game} />
            </div>
          </li>
        ))}
        <li>
          <h3>{t('ui.home.dice')}</h3>
          <p>{t('ui.home.dice.help')}</p>
          <div className="tools-links">
            <ToolLink to="odds" name="odds" />
          </div>
        </li>
      </ul>
    </section>
  )
}

export function Home(): ReactNode {
  const t = useT()
  const [host] = useHostToken()
  const places = usePlaces()
  const [hasQuit, setQuit] = useState(false)
  const { value: hosted, failure } = useLoaded(host ?? '', async () => (host ? call('GET campaigns', host) : undefined))
  const others = Object.entries(places).filter(([key, { isDenied }]) => !isDenied && (!hosted || key.endsWith('guest')))
  const seats = others.map(([key, place]) => (
    <Resume key={key} campaign={place} detail={t('ui.home.yourSeat')} onClick={() => go(`table/${key}`)} />
  ))

  if (hasQuit) return <Stopped />
  return (
    <Cover>
      <Problem label={failure} />
      {host && hosted && (
        <>
          <HostedCampaigns host={host} games={<Games host={host} />}>
            {seats}
          </HostedCampaigns>
          <About host={host} onQuit={() => setQuit(true)} />
        </>
      )}
      {(!host || failure) && seats.length > 0 && (
        <section>
          <h2>{t('ui.home.resume')}</h2>
          <ul className="tiles">{seats}</ul>
        </section>
      )}
      {(!host || failure) && <Games />}
      {(!host || failure) && (
        <p className="prose">
          {t('ui.home.noLink')} <a href="#/seat">{t('ui.join.return')}</a>
        </p>
      )}
    </Cover>
  )
}
