import { MapPinPlus, Scan, ZoomIn, ZoomOut } from 'lucide-react'
import { type KeyboardEvent, type MouseEvent, type ReactNode, useRef, useState } from 'react'
import { type ReactZoomPanPinchContentRef, TransformComponent, TransformWrapper } from 'react-zoom-pan-pinch'
import type { Id } from '../../../engine/state.ts'
import type { Marker, ShownPart, ShownPicture, Spot } from '../../../table/showing/shown.ts'
import { useTable } from '../../core/table.ts'
import { classes } from '../../core/text.ts'
import { Button } from '../../parts/button.tsx'
import { useOpen } from '../../parts/dialog.tsx'
import { useWords } from '../words.ts'
import { MarkedPicture } from './marked-picture.tsx'
import { ChooseMarker, MarkerButtons, type NewMarker } from './marker-tools.tsx'
import { MovableMarker, markerName } from './markers.tsx'
import { spotAt } from './spots.ts'

/** The GM's markers are buttons, which take their own drags and arrow keys. */
const ownGestures = { excluded: ['button'] }

/** A shown picture that anyone can zoom and point at, and on which the GM moves markers. */
export function Board({ shown, picture }: { shown: ShownPart; picture: ShownPicture }): ReactNode {
  const t = useWords()
  const table = useTable()
  const open = useOpen()
  const zoom = useRef<ReactZoomPanPinchContentRef>(null)
  const viewport = useRef<HTMLDivElement>(null)
  const image = useRef<HTMLDivElement>(null)
  const [placing, setPlacing] = useState<NewMarker>()
  const [selectedId, select] = useState<Id>()
  const selected = shown.markers[selectedId ?? '']

  function actAt(spot: Spot): void {
    setPlacing(undefined)
    select(undefined)
    if (placing) void table.send('addMarker', { shown: shown.id, ...placing, ...spot })
    else if (!table.viewAs) table.connection.point(shown.id, spot)
  }

  function actInMiddle(): void {
    if (!viewport.current || !image.current) return
    const { left, top, width, height } = viewport.current.getBoundingClientRect()
    actAt(spotAt(image.current, { clientX: left + width / 2, clientY: top + height / 2 }))
  }

  function onClick(event: MouseEvent): void {
    const target = event.target as Element
    if (image.current?.contains(target) && !target.closest('button')) actAt(spotAt(image.current, event))
  }

  function onKeyDown({ key, target, currentTarget }: KeyboardEvent): void {
    if (key === 'Enter' && target === currentTarget) actInMiddle()
  }

  const movable = (marker: Marker): ReactNode => (
    <MovableMarker
      key={marker.id}
      shown={shown.id}
      marker={marker}
      isSelected={marker === selected}
      onSelect={() => select(marker.id)}
    />
  )

  const idleTools = (
    <>
      {table.isGm && (
        <Button
          key="marker"
          small
          icon={MapPinPlus}
          onClick={() => open(<ChooseMarker shown={shown} onChoose={setPlacing} />)}
        >
          {t('showing.marker.add')}
        </Button>
      )}
      {selected ? <MarkerButtons shown={shown.id} marker={selected} /> : <small>{t('showing.picture.help')}</small>}
    </>
  )

  return (
    <>
      <div ref={viewport} className={classes('board', placing && 'placing')}>
        <TransformWrapper
          ref={zoom}
          maxScale={10}
          disablePadding
          panning={ownGestures}
          keyboard={{ ...ownGestures, disabled: false }}
          doubleClick={{ disabled: true }}
          onTransform={(_zoom, { scale }) => viewport.current?.style.setProperty('--zoom', String(scale))}
        >
          {/* The content policy allows no style that a script writes. */}
          <TransformComponent
            disableStyleInjection
            wrapperProps={{ role: 'application', 'aria-label': t('showing.picture.keys'), onClick, onKeyDown }}
          >
            <MarkedPicture ref={image} shown={shown} picture={picture} marker={table.isGm ? movable : undefined} />
          </TransformComponent>
        </TransformWrapper>
      </div>
      <div className="board-tools">
        <div className="row grows">
          {placing ? (
            <>
              <b role="status">{t('showing.marker.placing', { name: markerName(table, placing) })}</b>
              {/* The same element as the button that adds a marker, so that it keeps the focus. */}
              <Button key="marker" small onClick={actInMiddle}>
                {t('showing.marker.middle')}
              </Button>
              <Button small look="quiet" onClick={() => setPlacing(undefined)}>
                {t('showing.marker.cancel')}
              </Button>
            </>
          ) : (
            idleTools
          )}
        </div>
        <Button
          small
          look="quiet"
          icon={ZoomOut}
          label={t('showing.picture.zoomOut')}
          onClick={() => void zoom.current?.zoomOut()}
        />
        <Button
          small
          look="quiet"
          icon={ZoomIn}
          label={t('showing.picture.zoomIn')}
          onClick={() => void zoom.current?.zoomIn()}
        />
        <Button
          small
          look="quiet"
          icon={Scan}
          label={t('showing.picture.whole')}
          onClick={() => void zoom.current?.resetTransform()}
        />
      </div>
    </>
  )
}
