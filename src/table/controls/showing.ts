import * as z from 'zod'
import { idSchema } from '../../engine/state.ts'
import { release } from '../showing/pictures.ts'
import { refuse } from '../words.ts'
import { control } from './control.ts'

export const showingControls = {
  /** Frees its space. The pages that name it then say that it is missing. */
  removePicture: control({
    args: z.strictObject({ id: idSchema }),
    access: 'gm',
    run(tx, _seat, { id }) {
      const { hash } = tx.get(`picture:${id}`) ?? refuse('unknownPicture')
      tx.set(`picture:${id}`, undefined)
      release(tx, hash)
    },
  }),
}
