import { ImagePlus } from 'lucide-react'
import type { CSSProperties, ReactNode } from 'react'
import type { Id } from '../../engine/state.ts'
import { attempt } from '../core/notices.ts'
import { useTable } from '../core/table.ts'
import { usePicture } from '../showing/use-picture.ts'
import { refuse, useT } from '../words.ts'
import { Button } from './button.tsx'
import { FileButton } from './forms/file-button.tsx'

const side = 256

/** A phone's photo is far too large to send, so its middle square is drawn small. */
export async function shrunk(file: File): Promise<string> {
  const { bitmap: picture } = await (await import('../showing/scaling.ts')).decoded(file)
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side })
  const pen = canvas.getContext('2d') ?? refuse('portraitType')
  const square = Math.min(picture.width, picture.height)
  pen.fillStyle = 'white'
  pen.fillRect(0, 0, side, side)
  // Faces are near the top.
  pen.drawImage(picture, (picture.width - square) / 2, (picture.height - square) / 4, square, square, 0, 0, side, side)
  return canvas.toDataURL('image/jpeg', 0.75)
}

/** « Le Noyeur » gives N, and « Loup 12 » L12. */
function initialOf(name: string): string {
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

export function PortraitButtons({ who }: { who: Id }): ReactNode {
  const t = useT()
  const { view, send } = useTable()
  return (
    <>
      <FileButton
        icon={ImagePlus}
        accept="image/jpeg,image/png,image/webp"
        onPick={(file) => attempt(async () => send('setPortrait', { who, image: await shrunk(file) }))}
      >
        {t('ui.portrait')}
      </FileButton>
      {view[`portrait:${who}`] !== undefined && (
        <Button onClick={() => send('setPortrait', { who, image: null })}>{t('ui.portrait.remove')}</Button>
      )}
    </>
  )
}
