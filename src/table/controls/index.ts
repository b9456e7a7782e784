import * as z from 'zod'
import { idSchema } from '../../engine/state.ts'
import { redo, undo } from '../history.ts'
import { rerunPending } from '../perform.ts'
import { type Control, control } from './control.ts'
import { memoryControls } from './memory.ts'
import { promptControls } from './prompts.ts'
import { seatControls } from './seating.ts'
import { talkControls } from './talk.ts'

export const controls: Readonly<Record<string, Control>> = {
  ...promptControls,
  ...seatControls,
  ...talkControls,
  ...memoryControls,

  /** Reverts the latest action, or `entry`. `including` lists the dependants that the GM has agreed to. */
  undo: control({
    args: z.strictObject({ entry: idSchema.optional(), including: z.array(idSchema).default([]) }),
    access: 'gm',
    run: (tx, _seat, { entry, including }) => rerunPending(tx, undo(tx, entry, including)),
  }),

  redo: control({
    args: z.strictObject({}),
    access: 'gm',
    run: (tx) => rerunPending(tx, redo(tx)),
  }),
}
