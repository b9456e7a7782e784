import './showing.css'
import type { CSSProperties, ReactNode } from 'react'
import { usePicture } from './use-picture.ts'
import { useWords } from './words.ts'

interface PictureImageProps {
  hash: string
  alt: string
  /** With them, its room is kept while it loads. */
  width?: number
  height?: number
}

export function PictureImage({ hash, alt, width, height }: PictureImageProps): ReactNode {
  const t = useWords()
  const address = usePicture(hash)
  if (address === null) return <span className="picture-absent">{t('showing.picture.failed')}</span>
  const style = width && height ? ({ '--width': `${width}px`, '--ratio': width / height } as CSSProperties) : undefined
  if (!address) return <span className="picture-image" style={style} />
  return <img className="picture-image" src={address} alt={alt} style={style} draggable={false} />
}
