import type { ReactNode } from 'react'
import { armours, type Slot, type Suit, slots } from '../../../../games/terres-indecises/content/armour.ts'
import { armourPenalty } from '../../../../games/terres-indecises/gear/armour.ts'
import type { Context } from '../../../../games/terres-indecises/types.ts'
import { entryChoices } from '../../../core/forms/fields.ts'
import { classes } from '../../../core/text.ts'
import { Select } from '../../../parts/forms/inputs.tsx'
import { Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { useT } from '../words.ts'

/** The left half of a stocky figure with pointed ears; the right is its mirror. */
const halves: Record<Slot, string> = {
  legs: 'M45 84H30l-2 28h13l4-18',
  feet: 'M28 114h13v12H19q-3-7 9-8z',
  shoulders: 'M29 38q-13 1-15 14l-5 24h10l8-24z',
  hands: 'M9 78h10q3 11-5 12t-5-12z',
  torso: 'M45 36l-14 1q-5 25-2 45h16',
  head: 'M45 4Q33 4 32 16l-9-5 9 13q3 10 13 10',
}

interface FigureProps {
  context: Context
  suit: Suit
  aim?: Slot
}

export function ArmourFigure({ context, suit, aim }: FigureProps): ReactNode {
  const weight = (slot: Slot): string | false => {
    const piece = armours.get(context, suit[slot] ?? '')
    return piece !== undefined && (piece.blocksSlashing || piece.reduction > 1 ? 'heavy' : 'light')
  }
  return (
    <svg className="ind-figure" viewBox="0 0 90 130" aria-hidden>
      {slots.map((slot) => (
        <g key={slot} className={classes(weight(slot), slot === aim && 'aimed')}>
          <path d={halves[slot]} />
          <path d={halves[slot]} transform="matrix(-1 0 0 1 89.8 0)" />
        </g>
      ))}
    </svg>
  )
}

/** IND-38: the six slots, beside the figure. With `onChange`, each is a choice. */
export function Armour({ context, suit, onChange }: FigureProps & { onChange?(suit: Suit): void }): ReactNode {
  const t = useT()
  const options = [{ value: undefined, label: '—' }, ...entryChoices(t, context, armours, Object.values(suit))]
  const wear = (slot: Slot, kind: string | undefined): void =>
    onChange?.(Object.fromEntries(Object.entries({ ...suit, [slot]: kind }).filter(([, worn]) => worn)))
  return (
    <>
      <div className="ind-armour">
        <ArmourFigure context={context} suit={suit} />
        <div>
          {slots.map((slot) => (
            <Stat key={slot} label={t(`slot.${slot}`)} faint={!suit[slot]}>
              {onChange ? (
                <Select
                  unlabelled
                  label={t(`slot.${slot}`)}
                  options={options}
                  value={suit[slot]}
                  onChange={(kind) => wear(slot, kind)}
                />
              ) : (
                options.find(({ value }) => value === suit[slot])?.label
              )}
            </Stat>
          ))}
        </div>
      </div>
      <p className="hint">
        <RuleLink rule="IND-38">{t('ind.armour.penalty', { levels: armourPenalty(context, suit) })}</RuleLink>
      </p>
    </>
  )
}
