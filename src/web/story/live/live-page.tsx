import { type ReactNode, useMemo } from 'react'
import { blocksOf } from '../../../table/story/markdown.ts'
import { useTable } from '../../core/table.ts'
import { onDemand } from '../../parts/on-demand.ts'
import { LiveBlocks, type LivePageProps } from './blocks.tsx'

const GmPage = onDemand('GmPage', () => import('./gm-page.tsx'))

function Note({ page: { text, format }, onDrawn }: LivePageProps): ReactNode {
  const blocks = useMemo(() => blocksOf({ text, format }), [text, format])
  return <LiveBlocks blocks={blocks} onDrawn={onDrawn} />
}

/** Only the GM's own pages are played from: a player could write themselves some loot. */
export function LivePage(props: LivePageProps): ReactNode {
  const { isGm, seat } = useTable()
  return isGm && props.page.author === seat.id ? <GmPage {...props} /> : <Note {...props} />
}
