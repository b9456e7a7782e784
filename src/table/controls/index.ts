import * as z from 'zod'
import { idSchema } from '../../engine/state.ts'
import { redo, undo } from '../journal/history.ts'
import { rerunPending } from '../running/perform.ts'
import { control } from './control.ts'
import { notebookControls } from './notebook.ts'
import { pageControls } from './pages.ts'
import { postControls, revisePosts } from './posts.ts'
import { promptControls } from './prompts.ts'
import { seatControls } from './seating.ts'
import { showingControls } from './showing.ts'
import { talkControls } from './talk.ts'

export const controls = {
  ...promptControls,
  ...seatControls,
  ...talkControls,
  ...notebookControls,
  ...pageControls,
  ...postControls,
  ...showingControls,

  /** Reverts the latest action, or `entry`. `including` lists the dependants that the GM has agreed to. */
  undo: control({
    args: z.strictObject({ entry: idSchema.optional(), including: z.array(idSchema).default([]) }),
    access: 'gm',
    run(tx, _seat, { entry, including }) {
      rerunPending(tx, undo(tx, entry, including))
      revisePosts(tx)
    },
  }),

  redo: control({
    args: z.strictObject({}),
    access: 'gm',
    run(tx) {
      rerunPending(tx, redo(tx))
      revisePosts(tx)
    },
  }),
}
