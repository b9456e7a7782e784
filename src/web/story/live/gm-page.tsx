import { Lock, Speech } from 'lucide-react'
import { type ReactNode, use, useMemo } from 'react'
import type { Id } from '../../../engine/state.ts'
import type { Block, Callout, Fence } from '../../../table/story/blocks.ts'
import { lootKeys } from '../../../table/story/loot.ts'
import { withWholeChecks } from '../../../table/story/whole-checks.ts'
import { PagePicture } from '../../showing/page-picture.tsx'
import { ShowButton } from '../../showing/show-button.tsx'
import { StatBlockCard } from '../../stat-blocks/card.tsx'
import { useStatBlockReader } from '../../stat-blocks/reader.ts'
import { useCheckReader } from '../checks/reader.ts'
import { CalloutBox, type ProseParts } from '../prose.tsx'
import { useT } from '../words.ts'
import { LiveBlocks, type LivePageProps } from './blocks.tsx'
import { EncounterCard } from './encounter.tsx'
import { LootCard } from './loot.tsx'
import { blocksToPlay } from './stat-blocks.ts'
import { InSecret } from './text.tsx'

function GmCallout({ page, callout, children }: { page: Id; callout: Callout; children: ReactNode }): ReactNode {
  const t = useT()
  const isInSecret = use(InSecret)
  const { type, title, line } = callout
  if (type === 'note') return <CalloutBox callout={callout}>{children}</CalloutBox>
  const Icon = type === 'read' ? Speech : Lock
  const header = (
    <>
      <span className="grows">
        <Icon aria-hidden /> {title || t(`story.callout.${type}`)}
      </span>
      {type === 'read' && !isInSecret && <ShowButton what={{ page, line }} />}
    </>
  )
  return (
    <CalloutBox callout={callout} header={header}>
      {type === 'secret' ? <InSecret value>{children}</InSecret> : children}
    </CalloutBox>
  )
}

function partsOf(page: Id, blocks: readonly Block[]): ProseParts {
  const keys = lootKeys(blocks)
  const cards: Record<Fence['type'], (fence: Fence) => ReactNode> = {
    encounter: ({ title, text }) => <EncounterCard key={text} page={page} title={title} text={text} />,
    loot: (fence) => <LootCard page={page} fence={fence} keys={keys.get(fence) ?? []} />,
    stats: ({ title, text }) => <StatBlockCard title={title} text={text} />,
  }
  return {
    callout: (callout, body) => (
      <GmCallout page={page} callout={callout}>
        {body}
      </GmCallout>
    ),
    picture: ({ file, caption }) => <PagePicture file={file} caption={caption} />,
    // The wrapper keeps the card's place while it loads.
    fence: (fence) => <div className="fence">{cards[fence.type](fence)}</div>,
  }
}

/** A page to play from. */
export function GmPage({ page, onDrawn }: LivePageProps): ReactNode {
  const [checksIn, reader] = [useCheckReader(), useStatBlockReader()]
  const blocks = useMemo(
    () => checksIn && reader && withWholeChecks(blocksToPlay(page, reader), checksIn),
    [page, reader, checksIn],
  )
  const parts = useMemo(() => blocks && partsOf(page.id, blocks), [page.id, blocks])
  return checksIn && blocks && <LiveBlocks blocks={blocks} checksIn={checksIn} more={parts} onDrawn={onDrawn} />
}
