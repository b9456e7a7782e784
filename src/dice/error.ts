import type { fr } from './messages/fr.ts'
import type { Problem } from './problem.ts'
import { describe } from './rolling/describe.ts'

/** A refused roll. `message` is in English; `key` and `params` make it a `Problem`, for any language. */
export class DiceError extends Error {
  override name = 'DiceError'
  key: string
  params: Problem['params']

  constructor(key: string, params: Problem['params'] = {}) {
    super(describe({ key, params }, 'en'))
    this.key = key
    this.params = params
  }
}

export function refuse(key: keyof typeof fr, params?: Problem['params']): never {
  throw new DiceError(key, params)
}
