import * as z from 'zod'
import { type Id, idSchema } from '../../engine/state.ts'
import { groupsOf } from '../campaign/groups.ts'
import { marksOf, type PostMark, type Posts, postsOf } from '../campaign/notebook/posts.ts'
import { afterAll } from '../journal/journal.ts'
import type { Transaction } from '../journal/transaction.ts'
import { pendingsOf } from '../running/pending.ts'
import { refuse } from '../words.ts'
import { control } from './control.ts'

const maxMarks = 10

function postsIn(tx: Transaction): Posts {
  return postsOf({ posts: tx.get('posts'), posted: tx.get('posted') })
}

/** Changes the marks of one private group, or everyone's, and leaves all other readers where they are. */
function changeMarks(tx: Transaction, group: Id | undefined, change: (marks: PostMark[]) => PostMark[]): void {
  const before = postsIn(tx)
  const closed = groupsOf(tx.entities).filter((each) => each.private)
  if (group !== undefined && !closed.some(({ id }) => id === group)) refuse('unknownGroup')
  const after = (id: Id | undefined): PostMark[] => (id === group ? change(marksOf(before, id)) : marksOf(before, id))
  const everyone = after(undefined)
  tx.set('posts', { everyone, groups: Object.fromEntries(closed.map(({ id }) => [id, after(id)])) })
  tx.set('posted', everyone.at(-1)?.entry)
}

/** Notes what an undo or a redo has changed of what was already posted. An undo and its redo cancel out. */
export function revisePosts(tx: Transaction): void {
  if (!tx.get('posts') && !tx.get('posted')) return
  const { everyone, groups } = postsIn(tx)
  const revise = (mark: PostMark): PostMark => {
    const last = (mark.entry && tx.ledger.entry(mark.entry)?.seq) || 0
    const changed = tx.revised.filter(({ seq }) => seq <= last).map(({ id }) => id)
    const kept = mark.revised.filter((id) => !changed.includes(id))
    return { ...mark, revised: [...kept, ...changed.filter((id) => !mark.revised.includes(id))] }
  }
  tx.set('posts', {
    everyone: everyone.map(revise),
    groups: Object.fromEntries(Object.entries(groups).map(([id, marks]) => [id, marks.map(revise)])),
  })
}

export const postControls = {
  /** The next post, for everyone or for a private group, starts after the latest entry, or after this one. */
  markPosted: control({
    args: z.strictObject({ entry: idSchema.optional(), group: idSchema.optional() }),
    access: 'gm',
    run(tx, _seat, { entry = tx.ledger.entriesBefore(afterAll, 1)[0]?.id, group }) {
      const begun = pendingsOf(tx.entities).flatMap(({ call, secret }) => (secret ? [] : call.type))
      changeMarks(tx, group, (marks) => {
        const latest = marks.at(-1)
        const isRepeat =
          latest?.entry === entry && latest?.revised.length === 0 && `${latest.begun ?? ''}` === `${begun}`
        return isRepeat ? marks : [...marks, { entry, revised: [], begun }].slice(-maxMarks)
      })
    },
  }),

  /** Takes the latest `markPosted` back. */
  unmarkPosted: control({
    args: z.strictObject({ group: idSchema.optional() }),
    access: 'gm',
    internal: true,
    run: (tx, _seat, { group }) =>
      changeMarks(tx, group, (marks) => (marks.length > 1 ? marks.slice(0, -1) : refuse('nothingToUndo'))),
  }),
}
