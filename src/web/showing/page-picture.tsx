import { ImageOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { isOutside, pictureAmong } from '../../table/showing/picture.ts'
import { useTable } from '../core/table.ts'
import { FileButton } from '../parts/forms/file-button.tsx'
import { PictureImage } from './picture-image.tsx'
import { addPicture, pictureNamed } from './pictures.ts'
import { ShowButton } from './show-button.tsx'
import { useWords } from './words.ts'

function Absent({ file }: { file: string }): ReactNode {
  const t = useWords()
  const table = useTable()
  const isMissing = !isOutside(file)
  return (
    <span className="picture-absent">
      <ImageOff aria-hidden />
      <span>{isMissing ? t('showing.picture.missing', { file }) : t('showing.picture.outside')}</span>
      {isMissing && table.isGm && (
        <FileButton small accept="image/*" onPick={([picked]) => addPicture(table, new File([picked], file))}>
          {t('showing.picture.supply')}
        </FileButton>
      )}
    </span>
  )
}

/** A picture in one of the GM's pages. */
export function PagePicture({ file, caption }: { file: string; caption: string }): ReactNode {
  const picture = pictureNamed(useTable().view, file)
  if (!picture) return <Absent file={file} />
  // Editors write the file's name where no caption is given.
  const title = pictureAmong([picture], caption) ? '' : caption
  return (
    <figure className="page-picture">
      <PictureImage {...picture} alt={title} />
      <figcaption>
        {title && <span>{title}</span>}
        <ShowButton what={{ picture: file, title }} />
      </figcaption>
    </figure>
  )
}
