import { Repeat } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ChoicePrompt, Prompt } from '../../../engine/runs/live.ts'
import type { Id } from '../../../engine/state.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { Choices, Flag, NumberInput } from '../../parts/forms/inputs.tsx'
import { onDemand } from '../../parts/on-demand.ts'
import { RuleLink } from '../../parts/rule.tsx'
import { useT, wordFor } from '../../words.ts'

const DiceForm = onDemand('DiceForm', () => import('./dice-form.tsx'))

/** Past this, a stake is typed rather than picked. */
const fewPoints = 7

function Stake({
  label,
  most,
  value,
  onChange,
}: {
  label: string
  most: number
  value: number
  onChange(value: number): void
}): ReactNode {
  if (most === 1) return <Flag label={label} value={value > 0} onChange={(on) => onChange(on ? 1 : 0)} />
  if (most > fewPoints)
    return <NumberInput label={label} min={0} max={most} value={value} onChange={(each) => onChange(each ?? 0)} />
  const options = Array.from({ length: most + 1 }, (_, points) => ({ value: points, label: String(points) }))
  return <Choices label={label} options={options} value={value} onChange={onChange} />
}

function Question({ pending, prompt, hasKeys }: { pending: Id; prompt: ChoicePrompt; hasKeys: boolean }): ReactNode {
  const t = useT()
  const { screens, game, characterView, send } = useTable()
  const { Preamble, Option } = screens
  const [stake, setStake] = useState(0)
  const answer = (option: string): Promise<boolean> => send('answer', { pending, prompt: prompt.key, option, stake })
  const mayOrder = !prompt.gm && Object.hasOwn(game.orders, prompt.for)
  return (
    <div className="prompt">
      <header>
        <h3>{[characterView(prompt.who)?.name, t(wordFor('prompt', prompt.for))].filter(Boolean).join(' · ')}</h3>
        {mayOrder && (
          <Button
            small
            look="quiet"
            icon={Repeat}
            label={t('ui.pending.always')}
            onClick={() => send('setOrder', { who: prompt.who, for: prompt.for, order: 'suggested' })}
          />
        )}
        <RuleLink rule={prompt.rule} />
      </header>
      {Preamble && <Preamble prompt={prompt} />}
      {prompt.stake && prompt.stake.most > 0 && (
        <Stake label={t(prompt.stake.label)} most={prompt.stake.most} value={stake} onChange={setStake} />
      )}
      <div className="options">
        {prompt.options.map((option, index) => (
          <Button
            key={option.id}
            className={option.id === prompt.suggested ? 'option suggested' : 'option'}
            shortcut={hasKeys && index < 9 ? String(index + 1) : undefined}
            onClick={() => answer(option.id)}
          >
            <span>
              <strong>{t(option.label)}</strong>
              {option.hint && <small>{t(option.hint)}</small>}
              {Option && <Option prompt={prompt} option={option} stake={stake} />}
            </span>
          </Button>
        ))}
      </div>
    </div>
  )
}

interface PromptsProps {
  pending: Id
  prompts: readonly Prompt[]
  /** The keyboard answers the first prompt only. */
  hasKeys: boolean
}

export function Prompts({ pending, prompts, hasKeys }: PromptsProps): ReactNode {
  const dice = prompts.filter((prompt) => prompt.kind === 'dice')
  return (
    <>
      {dice.length > 0 && <DiceForm pending={pending} prompts={dice} hasKeys={hasKeys} />}
      {prompts
        .filter((prompt) => prompt.kind === 'choice')
        .map((prompt, index) => (
          <Question key={prompt.key} pending={pending} prompt={prompt} hasKeys={hasKeys && index === 0} />
        ))}
    </>
  )
}
