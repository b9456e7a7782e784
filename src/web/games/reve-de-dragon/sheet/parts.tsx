import { Plus } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { signed } from '../../../../engine/words/translate.ts'
import type { Derived } from '../../../../games/reve-de-dragon/sheet/characteristics.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { Value } from '../../../parts/forms/editing.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Stat } from '../../../parts/layout.tsx'
import { useT } from '../words.ts'

export function ValueStat(props: ComponentProps<typeof Value>): ReactNode {
  return (
    <Stat label={props.label}>
      <Value {...props} />
    </Stat>
  )
}

/** Opens the form of a new thing, for the sheet's collection that it goes `into`. */
export function AddThing({
  into,
  ...form
}: { into: string } & Omit<ComponentProps<typeof ThingButton>, 'path'>): ReactNode {
  const t = useT()
  return (
    <ThingButton {...form} isNew icon={Plus} path={[into, randomId()]}>
      {form.children ?? t('ui.add')}
    </ThingButton>
  )
}

/** The start of a line in a list of things. */
export function Described({ name, details }: { name: string; details: ReactNode }): ReactNode {
  return (
    <div>
      <strong>{name}</strong> <small>{details}</small>
    </div>
  )
}

export function DerivedFigures({ derived, shown }: { derived: Derived; shown: readonly (keyof Derived)[] }): ReactNode {
  const t = useT()
  const figure = (name: keyof Derived): string =>
    name === 'damageBonus' ? signed(derived[name]) : t('value.number', { value: derived[name] })
  return <p className="hint">{shown.map((name) => `${t(`derived.${name}`)}\u00a0${figure(name)}`).join(' · ')}</p>
}
