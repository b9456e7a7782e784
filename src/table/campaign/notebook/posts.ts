import { own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'

/** How far some readers have been told the story by post. */
export interface PostMark {
  /** The last entry that they were told. With none, their post starts where the log does. */
  entry?: Id | undefined
  /** The entries up to that one which have been undone, or redone, since. */
  revised: Id[]
  /** The commands that were waiting for an answer: their start was told, though they had no entry yet. */
  begun?: string[]
}

/** The latest mark comes last. The earlier ones are kept so that it can be taken back. */
export interface Posts {
  everyone: PostMark[]
  /** Of the private groups, which each get a post of their own. */
  groups: Record<Id, PostMark[]>
}

/** A campaign of the first release has only `posted`. */
export function postsOf({ posts, posted }: { posts?: Posts | undefined; posted?: Id | undefined }): Posts {
  return posts ?? { everyone: [{ entry: posted, revised: [] }], groups: {} }
}

/** A group that has had no post of its own starts from everyone's latest. */
export function marksOf({ everyone, groups }: Posts, group: Id | undefined): PostMark[] {
  return group === undefined ? everyone : (own(groups, group) ?? everyone.slice(-1))
}
