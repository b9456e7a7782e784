import type { ReactNode } from 'react'
import type { ShownText as Text } from '../../table/showing/shown.ts'
import { Prose, type ProseParts } from '../story/prose.tsx'
import { PictureImage } from './picture-image.tsx'

const parts: ProseParts = {
  picture: ({ file, caption }) => (
    <figure className="page-picture">
      <PictureImage hash={file} alt={caption} />
      {caption && <figcaption aria-hidden>{caption}</figcaption>}
    </figure>
  ),
}

export function ShownText({ content }: { content: Text }): ReactNode {
  return <Prose blocks={content.blocks} parts={parts} className={`shown-${content.kind}`} />
}
