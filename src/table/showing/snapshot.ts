import * as z from 'zod'
import { entitiesOfKind } from '../../engine/entities.ts'
import { type Id, idSchema } from '../../engine/state.ts'
import { gmSeat } from '../campaign/seats/seats.ts'
import type { CampaignState } from '../entities.ts'
import { flawOf } from '../records.ts'
import { allBlocks, type Block } from '../story/blocks.ts'
import { forPlayers } from '../story/for-players.ts'
import { blocksOf } from '../story/markdown.ts'
import { refuse } from '../words.ts'
import { passageShown, passagesIn } from './passages.ts'
import { pictureAmong } from './picture.ts'
import { picturesOf } from './pictures.ts'
import type { Shown } from './shown.ts'

/** A page, its passage at `line`, or a picture by its file name. That name is secret, so `title` stands for it. */
export const showable = z.union([
  z.strictObject({
    page: idSchema,
    line: z.int().min(0).optional(),
    /** Blocks to keep back though nothing marks them, by their place in `allBlocks`: the stat blocks that a screen found. */
    withheld: z.array(z.int().min(0)).max(100_000).optional(),
  }),
  z.strictObject({ picture: z.string().max(1000), title: z.string().trim().max(80).optional() }),
])

export type Showable = z.output<typeof showable>

/** What is to be shown, and what it replaces. */
type Snapshot = Pick<Shown, 'title' | 'content' | 'source'> & { earlier: Shown | undefined }

/** A campaign's file could not hold blocks that are nested deeper. */
const deepest = 56

function pictureSnapshot(entities: CampaignState, file: string, title: string | undefined): Snapshot {
  const { hash, width, height } = pictureAmong(picturesOf(entities), file) ?? refuse('unknownPicture')
  const earlier = entitiesOfKind(entities, 'shown').find(({ content }) => 'hash' in content && content.hash === hash)
  return { title: title ?? earlier?.title ?? '', content: { kind: 'picture', hash, width, height }, earlier }
}

function without(blocks: readonly Block[], withheld: ReadonlySet<Block | undefined>): Block[] {
  return blocks
    .filter((block) => !withheld.has(block))
    .map((block) => ('blocks' in block ? { ...block, blocks: without(block.blocks, withheld) } : block))
}

function textSnapshot(
  entities: CampaignState,
  { page: id, line, withheld = [] }: Extract<Showable, { page: Id }>,
): Snapshot {
  const page = entities.get(`page:${id}`)
  if (!page || (page.author !== gmSeat && !page.shared)) refuse('unknownPage')
  const whole = blocksOf(page)
  const passages = passagesIn(whole)
  const passage =
    line === undefined ? undefined : (passages.find((each) => each.line === line) ?? refuse('unknownPassage'))
  // A player could otherwise guess the name of one of the GM's pictures.
  const pictures = page.author === gmSeat ? picturesOf(entities) : []
  const all = allBlocks(whole)
  const offered = without(passage?.blocks ?? whole, new Set(withheld.map((at) => all[at])))
  const blocks = forPlayers(offered, (file) => pictureAmong(pictures, file)?.hash)
  if (blocks.length === 0) refuse('nothingToShow')
  if (flawOf(blocks, deepest)) refuse('messageTooDeep', { limit: deepest })
  const earlier = entitiesOfKind(entities, 'shown').find(
    (shown) =>
      shown.source?.page === id &&
      (passage ? passageShown(shown, passages) === passage : shown.content.kind === 'page'),
  )
  if (!passage) return { title: page.title, content: { kind: 'page', blocks }, source: { page: id }, earlier }
  return { title: passage.title, content: { kind: 'passage', blocks }, source: { page: id, line }, earlier }
}

export function snapshotOf(entities: CampaignState, what: Showable): Snapshot {
  return 'picture' in what ? pictureSnapshot(entities, what.picture, what.title) : textSnapshot(entities, what)
}
