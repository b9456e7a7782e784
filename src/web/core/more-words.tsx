import type { ComponentType, ReactNode } from 'react'
import type { Catalogue, Language } from '../../engine/words/translate.ts'
import { type TableClient, useTable } from './table.ts'
import { Wording } from './wording.tsx'

export type TableWords = (language: Language, table: TableClient) => Promise<Catalogue> | undefined

interface MoreWordsProps {
  words?: TableWords | TableWords[]
  children: ReactNode
}

/** Adds a screen's own words to those of the table and its game. The dialogs that the screen opens have them too. */
export function MoreWords({ words = [], children }: MoreWordsProps): ReactNode {
  const table = useTable()
  async function all(language: Language): Promise<Catalogue> {
    const own = [words].flat().map((load) => load(language, table))
    return Object.assign({}, ...(await Promise.all([table.screens.wording(language), ...own])))
  }
  return (
    <Wording game={table.game} more={all}>
      {children}
    </Wording>
  )
}

/** The same around a whole component. */
export function withWords<P extends object>(
  Inner: ComponentType<P>,
  words?: MoreWordsProps['words'],
): ComponentType<P> {
  return (props) => (
    <MoreWords words={words}>
      <Inner {...props} />
    </MoreWords>
  )
}
