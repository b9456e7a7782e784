import { type ReactNode, useState } from 'react'
import { type RecapFormat, recap, recapFormats } from '../../table/recap.ts'
import { copy } from '../core/clipboard.ts'
import { useTable } from '../core/table.ts'
import { useT } from '../core/wording.tsx'
import { Button } from '../parts/button.tsx'
import { Dialog } from '../parts/dialog.tsx'
import { Flag } from '../parts/inputs.tsx'

export function Recap(): ReactNode {
  const t = useT()
  const { game, log } = useTable()
  const [format, setFormat] = useState<RecapFormat>('text')
  const [arithmetic, setArithmetic] = useState(false)
  const textIn = (format: RecapFormat): string => recap(game, t, log.entries, { format, arithmetic })

  function copyAs(wanted: RecapFormat): Promise<void> {
    setFormat(wanted)
    return copy(textIn(wanted))
  }

  return (
    <Dialog
      wide
      title={t('ui.recap')}
      footer={recapFormats.map((each) => (
        <Button key={each} onClick={() => copyAs(each)}>
          {t(`ui.recap.${each}`)}
        </Button>
      ))}
    >
      <Flag label={t('ui.recap.arithmetic')} value={arithmetic} onChange={setArithmetic} />
      <textarea readOnly rows={14} aria-label={t('ui.recap')} value={textIn(format)} />
    </Dialog>
  )
}
