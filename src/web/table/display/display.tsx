import './display.css'
import { Swords } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import { entitiesOfKind } from '../../../engine/entities.ts'
import { inParty } from '../../../engine/rules/roles.ts'
import type { Fight } from '../../../engine/state.ts'
import { narrate } from '../../../table/narration/narrate.ts'
import type { CharacterView } from '../../../table/protocol.ts'
import { lastShownToAll, type ShownPart } from '../../../table/showing/shown.ts'
import { awaitedAt, namesOf } from '../../core/awaited.ts'
import { useWanted } from '../../core/network/use-wanted.ts'
import { sideName } from '../../core/people.ts'
import { useTable } from '../../core/table.ts'
import { capitalised, classes } from '../../core/text.ts'
import { Card } from '../../parts/card.tsx'
import { Portrait } from '../../parts/portrait.tsx'
import { MarkedPicture } from '../../showing/board/marked-picture.tsx'
import { FittedText } from '../../showing/fitted-text.tsx'
import { useT } from '../../words.ts'
import { LogEntry } from '../log/entry.tsx'

const maxEntries = 6
/** With more on one side, the cards are drawn smaller. */
const roomyCount = 6

function Cast({ members, fight }: { members: CharacterView[]; fight?: Fight }): ReactNode {
  const table = useTable()
  const { screens } = table
  const acting = fight ? table.awaitedIn(fight) : []
  return (
    <ul className="cast">
      {members.map((seen) => (
        <li
          key={seen.id}
          className={classes(seen.role, acting.includes(seen.id) && 'acting', screens.isOut(seen.look) && 'out')}
        >
          <Portrait who={seen.id} />
          <div>
            <h2>{seen.name}</h2>
            <div className="vitals">
              <screens.Vitals seen={seen} character={table.character(seen.id)} />
            </div>
          </div>
        </li>
      ))}
    </ul>
  )
}

/** Face to face, the party first. */
function Sides({ fight }: { fight: Fight }): ReactNode {
  const t = useT()
  const fighters = useTable().roster.filter(({ id }) => fight.fighters[id])
  const sideOf = ({ id }: CharacterView): string => fight.fighters[id]?.side ?? ''
  const names = [...new Set([...fighters.filter(inParty), ...fighters].map(sideOf))]
  const sides = names.map((name) => ({ name, members: fighters.filter((seen) => sideOf(seen) === name) }))
  return (
    <div className={classes('sides', sides.every(({ members }) => members.length < roomyCount) && 'roomy')}>
      {sides.map(({ name, members }, index) => (
        <Fragment key={name}>
          {index > 0 && <Swords aria-hidden />}
          <section className={classes(members.length > roomyCount && 'crowded')} aria-label={sideName(t, name)}>
            <Cast members={members} fight={fight} />
          </section>
        </Fragment>
      ))}
    </div>
  )
}

/** Newest first. */
function News(): ReactNode {
  const t = useT()
  const { game, log, pendings } = useTable()
  return (
    <div className="news" inert>
      {pendings.map((pending) => (
        <article key={pending.id} className="entry">
          <Card sections={narrate(game, t, pending).slice(-1)} />
        </article>
      ))}
      {log.entries
        .filter(({ undone, audience, command }) => !undone && !audience && command !== 'show')
        .slice(-maxEntries)
        .reverse()
        .map((entry) => (
          <LogEntry key={entry.id} entry={entry} />
        ))}
    </div>
  )
}

function Stage({ shown }: { shown: ShownPart }): ReactNode {
  const { title, content } = shown
  return (
    <section className={`stage of-${content.kind}`}>
      {title && <h2 className="stage-title">{title}</h2>}
      {content.kind === 'picture' ? (
        <MarkedPicture shown={shown} picture={content} />
      ) : (
        <FittedText key={JSON.stringify(content)} content={content} />
      )}
    </section>
  )
}

function Scene(): ReactNode {
  const table = useTable()
  const [fight] = table.fights
  const isReady = useWanted('lastShown')
  const shown = lastShownToAll(entitiesOfKind(table.entities, 'shown'))
  if (!isReady) return null
  const party = table.roster.filter(inParty)
  if (fight) {
    const isMap = shown && Object.keys(shown.markers).length > 0
    return (
      <main className="fighting">
        <Sides fight={fight} />
        <div className="margin">
          {isMap && <Stage shown={{ ...shown, title: '' }} />}
          <News />
        </div>
      </main>
    )
  }
  return (
    <main className={shown ? 'showing' : 'resting'}>
      {shown ? <Stage shown={shown} /> : <Cast members={party} />}
      <div className={classes('margin', party.length > roomyCount && 'crowded')}>
        {shown && <Cast members={party} />}
        <News />
      </div>
    </main>
  )
}

/** For a television or a video call: what every player may see, large, with nothing to press. */
export function Display(): ReactNode {
  const t = useT()
  const table = useTable()
  const { game, screens } = table
  const [fight] = table.fights
  const status = fight && screens.status(fight)
  const awaited = awaitedAt(table)
  return (
    <div className="display">
      <header>
        <h1>{table.campaign.name}</h1>
        <p className="moment">{capitalised(t(status ?? game.time.date(table.clock.now)))}</p>
        {awaited.length > 0 && <p className="awaited">{t('ui.awaited', { names: namesOf(t, awaited) })}</p>}
        {table.status !== 'online' && <p className="toned dire">{t('ui.offline')}</p>}
      </header>
      <Scene />
    </div>
  )
}
