import { remember, useRemembered } from '../core/browser/storage.ts'
import { useNavigation } from '../core/navigation.ts'
import { useTable } from '../core/table.ts'

/** Where this seat left the library. */
export interface LibraryPlace {
  /** The list that is open, if any. */
  kind?: string | undefined
  typed?: string | undefined
  entry?: { kind: string; id: string } | undefined
}

export function useLibraryPlace(): [LibraryPlace, (place: LibraryPlace) => void] {
  return useRemembered<LibraryPlace>(`library.${useTable().place}`, {})
}

/** Gives the function that opens the library, on one of its lists or on all. */
export function useLibrary(): (kind?: string) => void {
  const { place } = useTable()
  const { show } = useNavigation()
  return (kind) => {
    remember(`library.${place}`, { kind })
    show('library')
  }
}
