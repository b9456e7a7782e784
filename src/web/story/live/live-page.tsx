import './live.css'
import { Lock, Speech } from 'lucide-react'
import { memo, type ReactNode, useMemo } from 'react'
import type { Block, Callout, Fence } from '../../../table/story/blocks.ts'
import { lootKeys } from '../../../table/story/loot.ts'
import { blocksOf } from '../../../table/story/markdown.ts'
import type { Page } from '../../../table/story/page.ts'
import { useTable } from '../../core/table.ts'
import { onDemand } from '../../parts/on-demand.ts'
import { useStory } from '../context.ts'
import { CalloutBox, Prose, type ProseParts } from '../prose.tsx'
import { useT } from '../words.ts'
import { InSecret, liveText, NameLink } from './text.tsx'

const EncounterCard = onDemand('EncounterCard', () => import('./encounter.tsx'))
const LootCard = onDemand('LootCard', () => import('./loot.tsx'))

/** From this many blocks, those out of sight are not laid out. */
const manyBlocks = 80

const StillProse = memo(Prose)

function GmCallout({ callout, children }: { callout: Callout; children: ReactNode }): ReactNode {
  const t = useT()
  const { type, title } = callout
  if (type === 'note') return <CalloutBox callout={callout}>{children}</CalloutBox>
  const Icon = type === 'read' ? Speech : Lock
  const header = (
    <span className="grows">
      <Icon aria-hidden /> {title || t(`story.callout.${type}`)}
    </span>
  )
  return (
    <CalloutBox callout={callout} header={header}>
      {type === 'secret' ? <InSecret value>{children}</InSecret> : children}
    </CalloutBox>
  )
}

function gmParts(page: Page['id'], blocks: readonly Block[]): ProseParts {
  const keys = lootKeys(blocks)
  const cards: Record<Fence['type'], (fence: Fence) => ReactNode> = {
    encounter: ({ title, text }) => <EncounterCard key={text} title={title} text={text} />,
    loot: (fence) => <LootCard page={page} fence={fence} keys={keys.get(fence) ?? []} />,
    stats: ({ text }) => <pre>{text}</pre>,
  }
  return {
    callout: (callout, body) => <GmCallout callout={callout}>{body}</GmCallout>,
    // The wrapper keeps the card's place while it loads.
    fence: (fence) => <div className="fence">{cards[fence.type](fence)}</div>,
  }
}

/** A page to play from. A player's own has only its links and dice. */
export function LivePage({ page: { id, text, format } }: { page: Page }): ReactNode {
  const { isGm, screens } = useTable()
  const { names } = useStory()
  const blocks = useMemo(() => blocksOf({ text, format }), [text, format])
  const parts = useMemo(
    (): ProseParts => ({
      text: (text) => liveText(text, { names, hasDice: !screens.diceless }),
      name: ({ name, text }) => <NameLink linked={names.find(name) ?? { type: 'unknown', name }}>{text}</NameLink>,
      ...(isGm && gmParts(id, blocks)),
    }),
    [id, blocks, names, isGm, screens],
  )
  return <StillProse blocks={blocks} parts={parts} className={blocks.length >= manyBlocks && 'long'} />
}
