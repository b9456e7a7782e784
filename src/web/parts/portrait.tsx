import type { CSSProperties, ReactNode } from 'react'
import type { Id } from '../../engine/state.ts'
import { useTable } from '../core/table.ts'
import { usePicture } from '../showing/use-picture.ts'

/** « Le Noyeur » gives N, and « Loup 12 » L12. */
export function initialOf(name: string): string {
  const letter = /[\p{L}\p{N}]/u.exec(name.replace(/^(?:(?:l[ea]s?|the) |l['’])/i, ''))?.[0] ?? '?'
  return letter.toUpperCase() + (/ (\d{1,2})$/.exec(name)?.[1] ?? '')
}

/** From the name, so that everyone sees the same colour. Numbered copies share theirs. */
function hueOf(name: string): number {
  return [...name.replace(/ \d+$/, '')].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0) * 47) % 360, 0)
}

/** A character's face or, without one, their initial. It always stands beside the name, and says nothing more. */
export function Portrait({ who, name }: { who: Id; name?: string | undefined }): ReactNode {
  const { view, nameOf } = useTable()
  const image = usePicture(view[`portrait:${who}`])
  if (image) return <img className="portrait" src={image} alt="" />
  const known = name ?? nameOf(who)
  const style = { '--hue': hueOf(known) } as CSSProperties
  return <span className="portrait initial" aria-hidden data-initial={initialOf(known)} style={style} />
}
