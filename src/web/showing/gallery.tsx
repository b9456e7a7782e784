import { ImagePlus } from 'lucide-react'
import { type ReactNode, useMemo, useState } from 'react'
import { asEntities, entitiesOfKind } from '../../engine/entities.ts'
import { byName } from '../../engine/state.ts'
import type { ViewParts } from '../../table/protocol.ts'
import { type Picture, pictureAmong, pictureLimits, spaceTakenBy } from '../../table/showing/picture.ts'
import { hashesOf } from '../../table/showing/shown.ts'
import { blocksOf } from '../../table/story/markdown.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { call } from '../core/network/api.ts'
import { useWanted } from '../core/network/use-wanted.ts'
import { attempt, offerBack, reasonOf } from '../core/notices.ts'
import { type TableClient, useTable } from '../core/table.ts'
import { Button } from '../parts/button.tsx'
import { Dialog } from '../parts/dialog.tsx'
import { FileButton } from '../parts/forms/file-button.tsx'
import { Problem } from '../parts/problem.tsx'
import { RemoveButton } from '../parts/remove-button.tsx'
import { useT } from '../words.ts'
import { PictureImage } from './picture-image.tsx'
import { addPicture, fetchPicture, picturesIn } from './pictures.ts'
import { ShowButton } from './show-button.tsx'
import { useWords } from './words.ts'

/** Each is fetched whole. */
const batch = 12

/** The files that the GM's pages name. */
async function filesInPages({ connection }: TableClient): Promise<string[]> {
  const view = await connection.fetch('page:')
  const pages = entitiesOfKind(asEntities<ViewParts>(new Map(Object.entries(view))), 'page').filter(({ text }) =>
    text.includes('!['),
  )
  return [...new Set(hashesOf({ kind: 'page', blocks: pages.flatMap(blocksOf) }))]
}

function Tile({ picture, isUsed }: { picture: Picture; isUsed: boolean }): ReactNode {
  const t = useWords()
  const table = useTable()
  const { id, name, hash, size, width, height } = picture

  async function remove(): Promise<void> {
    const bytes = await fetchPicture(table, hash).catch(() => undefined)
    if (!(await table.send('removePicture', { id })) || !bytes) return
    const restore = (): Promise<boolean> => attempt(() => call('POST pictures', table.token, bytes, '', { name }))
    offerBack({ text: t('showing.removed', { name }) }, restore)
  }

  return (
    <li>
      <PictureImage hash={hash} alt="" />
      <div className="row">
        <b className="grows">{name}</b>
        <RemoveButton name={name} onClick={remove} />
      </div>
      <small>
        {t('showing.gallery.size', { width, height, kilobytes: Math.ceil(size / 1024) })}
        {!isUsed && ` · ${t('showing.gallery.unused')}`}
      </small>
      <ShowButton what={{ picture: name }} />
    </li>
  )
}

/** All of the campaign's pictures, and the space that they take. */
export function Gallery(): ReactNode {
  const [t, shell] = [useWords(), useT()]
  const table = useTable()
  const [listed, setListed] = useState(batch)
  const [added, setAdded] = useState<string[]>([])
  const [refusals, setRefusals] = useState<string[]>([])
  const isReady = useWanted('picture:', 'shownHead:')
  const { value: files } = useLoaded('', () => filesInPages(table))
  const pictures = useMemo(() => picturesIn(table.view), [table.view])
  const used = new Set(files?.map((file) => pictureAmong(pictures, file)))
  const ordered = pictures.toSorted((a, b) => added.indexOf(b.name) - added.indexOf(a.name) || byName(a, b))
  const space = {
    count: pictures.length,
    used: Math.ceil((spaceTakenBy(pictures) / 2 ** 20) * 10) / 10,
    limit: pictureLimits.campaignMegabytes,
  }

  async function add(picked: File[]): Promise<void> {
    setRefusals([])
    for (const file of picked) {
      try {
        const name = await addPicture(table, file)
        setAdded((names) => [...names, name])
      } catch (thrown) {
        const refusal = t('showing.gallery.refused', { name: file.name, cause: shell(reasonOf(thrown)) })
        setRefusals((earlier) => [...earlier, refusal])
      }
    }
  }

  if (!isReady) return null
  return (
    <Dialog wide title={shell('ui.pictures')}>
      <div className="row">
        <label className="gallery-space grows">
          {t('showing.gallery.space', space)}
          <meter value={space.used} max={space.limit} />
        </label>
        <FileButton multiple icon={ImagePlus} accept="image/*" onPick={add}>
          {t('showing.gallery.add')}
        </FileButton>
      </div>
      {refusals.map((refusal) => (
        <Problem key={refusal} label={refusal} />
      ))}
      <p className="hint">{t('showing.gallery.help')}</p>
      <ul className="gallery">
        {ordered.slice(0, listed).map((picture) => (
          <Tile key={picture.id} picture={picture} isUsed={!files || used.has(picture)} />
        ))}
      </ul>
      {pictures.length > listed && (
        <Button onClick={() => setListed(listed + batch)}>{t('showing.gallery.more')}</Button>
      )}
    </Dialog>
  )
}
