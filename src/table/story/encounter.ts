import { type CountedLine, counted, linesOf } from './lines.ts'

/** Of one foe, in one encounter. */
export const maxFoeCount = 20

export interface FoeLine extends CountedLine {
  /** What they are called at the table, if not by `name`: `2 Brigand | Homme du passeur`. */
  alias: string | undefined
}

/** An `encounter` fence has a line for each kind of foe. */
export function readEncounter(text: string): FoeLine[] {
  return linesOf(text).map((line) => {
    const [foe = '', alias] = line.split('|').map((part) => part.trim())
    return { ...counted(foe), text: line, alias: alias || undefined }
  })
}
