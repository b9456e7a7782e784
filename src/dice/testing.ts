import { DiceError } from './error.ts'

/** The refusal that an action ends in. */
export function refusalOf(action: () => unknown): DiceError {
  try {
    action()
  } catch (error) {
    if (error instanceof DiceError) return error
    throw error
  }
  throw new Error('Expected a refusal.')
}

export function faces(script: string): number[] {
  return script === '' ? [] : script.split(' ').map(Number)
}
