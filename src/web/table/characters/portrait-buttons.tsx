import { ImagePlus } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../../engine/state.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { FileButton } from '../../parts/forms/file-button.tsx'
import { portraitFrom } from '../../showing/scaling.ts'
import { useT } from '../../words.ts'

export function PortraitButtons({ who }: { who: Id }): ReactNode {
  const t = useT()
  const { view, send } = useTable()
  return (
    <>
      <FileButton
        icon={ImagePlus}
        accept="image/jpeg,image/png,image/webp"
        onPick={async ([file]) => send('setPortrait', { who, image: await portraitFrom(file) })}
      >
        {t('ui.portrait')}
      </FileButton>
      {view[`portrait:${who}`] !== undefined && (
        <Button onClick={() => send('setPortrait', { who, image: null })}>{t('ui.portrait.remove')}</Button>
      )}
    </>
  )
}
