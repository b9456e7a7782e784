import './board.css'
import type { CSSProperties, ReactNode, Ref } from 'react'
import type { Marker, ShownPart, ShownPicture } from '../../../table/showing/shown.ts'
import { PictureImage } from '../picture-image.tsx'
import { titleOf } from '../shown.ts'
import { FixedMarker } from './markers.tsx'
import { Points } from './points.tsx'

interface MarkedPictureProps {
  shown: ShownPart
  picture: ShownPicture
  marker?(marker: Marker): ReactNode
  ref?: Ref<HTMLDivElement>
}

const fixed = (marker: Marker): ReactNode => <FixedMarker key={marker.id} marker={marker} />

/** As large as its parent allows, with its markers, and where people point. */
export function MarkedPicture({ shown, picture, marker = fixed, ref }: MarkedPictureProps): ReactNode {
  return (
    <div className="picture-room">
      <div ref={ref} className="marked-picture" style={{ '--ratio': picture.width / picture.height } as CSSProperties}>
        <PictureImage hash={picture.hash} alt={titleOf(shown)} />
        {Object.values(shown.markers).map(marker)}
        <Points shown={shown.id} />
      </div>
    </div>
  )
}
