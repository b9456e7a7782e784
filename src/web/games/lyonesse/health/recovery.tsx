import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { type Character, woundSchema } from '../../../../games/lyonesse/sheet/sheet.ts'
import { DAY } from '../../../../games/lyonesse/time/calendar.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { NumberInput } from '../../../parts/forms/inputs.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Stat } from '../../../parts/layout.tsx'
import { useGame } from '../table.ts'
import { useT } from '../words.ts'

/** While a sheet is corrected: a paper character's wounds, and how far they have healed. */
export function Recovery({ character: { healing } }: { character: Character }): ReactNode {
  const t = useT()
  const { now } = useGame().clock
  const { isEditing, mayEdit, drafted, draft } = useEditing()
  if (!isEditing || !mayEdit(['wounds'])) return null
  const path = ['healing', 'endsAt']
  const wound = { title: t('field.wounds'), schema: woundSchema, prefix: 'field', omit: ['at'] }
  return (
    <div className="row">
      <ThingButton {...wound} isNew icon={Plus} path={['wounds', randomId()]} value={{ value: 2, cause: 'other' }}>
        {t('field.wounds')}
      </ThingButton>
      {healing && (
        <>
          <NumberInput
            plain
            label={t('lyo.daysLeft')}
            min={1}
            value={Math.ceil((Number(drafted(path)?.value ?? healing.endsAt) - now) / DAY)}
            onChange={(days = 1) => draft({ path, value: now + Math.round(days * DAY) })}
          />
          <Stat label={t('field.careTried')}>
            <Value path={['healing', 'careTried']} value={healing.careTried} label={t('field.careTried')} />
          </Stat>
        </>
      )}
    </div>
  )
}
