// What a list needs to know of a page, a showing, an evening or a character offstage. Only lean views have these.
import type { Character, Id } from '../../engine/state.ts'
import type { Away } from '../campaign/away.ts'
import type { Evening } from '../campaign/notebook/notebook.ts'
import { openTextOf, shortened } from '../showing/passages.ts'
import type { ShownPart } from '../showing/shown.ts'
import type { Page } from '../story/page.ts'

export type PageHead = Omit<Page, 'text'>

export interface AwayHead extends Pick<Character, 'id' | 'name' | 'role'>, Pick<Away, 'why' | 'leftAt'> {}

export interface EveningHead extends Omit<Evening, 'summary'> {
  /** From 0, for the first. */
  rank: number
}

export interface ShownHead extends Pick<ShownPart, 'id' | 'title' | 'source' | 'audience'> {
  kind: ShownPart['content']['kind']
  /** Of a picture. */
  hash?: string
  /** Of the latest showing that was for this seat. */
  sentAt: number
}

export type Heads = {
  [key: `pageHead:${Id}`]: PageHead | undefined
  [key: `awayHead:${Id}`]: AwayHead | undefined
  [key: `eveningHead:${Id}`]: EveningHead | undefined
  [key: `shownHead:${Id}`]: ShownHead | undefined
}

export function pageHead({ text: _text, ...head }: Page): PageHead {
  return head
}

export function awayHead({ character: { id, name, role }, why, leftAt }: Away): AwayHead {
  return { id, name, role, why, leftAt }
}

export function eveningHead({ id, name, sentAt }: Evening, rank: number): EveningHead {
  return { id, name, sentAt, rank }
}

/** A passage that has no title goes by its first words. */
export function shownHead({ id, title, content, source, audience, latest }: ShownPart): ShownHead {
  const isUntitled = !title && content.kind === 'passage'
  return {
    id,
    title: isUntitled ? shortened(openTextOf(content.blocks).replaceAll('\n', ' '), 48) : title,
    kind: content.kind,
    sentAt: latest.sentAt,
    ...('hash' in content && { hash: content.hash }),
    ...(source && { source }),
    ...(audience !== undefined && { audience }),
  }
}
