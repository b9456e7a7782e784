import './live.css'
import { memo, type ReactNode, useDeferredValue, useEffectEvent, useLayoutEffect, useMemo } from 'react'
import type { Block } from '../../../table/story/blocks.ts'
import type { CheckReader } from '../../../table/story/checks.ts'
import type { Page } from '../../../table/story/page.ts'
import { useTable } from '../../core/table.ts'
import { useStory } from '../context.ts'
import { Prose, type ProseParts } from '../prose.tsx'
import { liveText, NameLink } from './text.tsx'

/** From this many blocks, those out of sight are not laid out, and the first ones are shown before the rest. */
const manyBlocks = 80

const StillProse = memo(Prose)

export interface LivePageProps {
  page: Page
  onDrawn?: (() => void) | undefined
}

interface LiveBlocksProps extends Pick<LivePageProps, 'onDrawn'> {
  blocks: readonly Block[]
  checksIn?: CheckReader
  more?: ProseParts
}

/** With the links and dice that anyone's page has. */
export function LiveBlocks({ blocks, checksIn, more, onDrawn }: LiveBlocksProps): ReactNode {
  const { screens } = useTable()
  const { names } = useStory()
  const parts = useMemo(
    (): ProseParts => ({
      text: (text) => liveText(text, { names, checksIn, hasDice: !screens.diceless }),
      name: ({ name, text }) => <NameLink linked={names.find(name) ?? { type: 'unknown', name }}>{text}</NameLink>,
      ...more,
    }),
    [names, checksIn, more, screens],
  )
  const isLong = blocks.length >= manyBlocks
  const isWhole = useDeferredValue(true, !isLong)
  const tell = useEffectEvent(() => onDrawn?.())
  useLayoutEffect(() => void (isWhole && tell()), [isWhole])
  return (
    <StillProse blocks={isWhole ? blocks : blocks.slice(0, manyBlocks)} parts={parts} className={isLong && 'long'} />
  )
}
