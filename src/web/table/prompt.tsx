import { Dices } from 'lucide-react'
import { type FormEvent, type ReactNode, useState } from 'react'
import type { Prompt as AnyPrompt, ChoicePrompt, DicePrompt } from '../../engine/run.ts'
import type { Id } from '../../engine/state.ts'
import { useTable } from '../core/table.ts'
import { useT } from '../core/wording.tsx'
import { Button } from '../parts/button.tsx'
import { Choices, Flag, NumberInput } from '../parts/inputs.tsx'
import { RuleLink } from '../parts/rule.tsx'

interface Props<P> {
  prompt: P
  /** The digit keys answer the first prompt only. */
  hasKeys: boolean
  answer(reply: object): Promise<boolean>
}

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

function ChoiceQuestion({ prompt, hasKeys, answer }: Props<ChoicePrompt>): ReactNode {
  const t = useT()
  const { Option } = useTable().screens
  const [stake, setStake] = useState(0)
  return (
    <>
      {prompt.stake && prompt.stake.most > 0 && (
        <Stake label={t(prompt.stake.label)} most={prompt.stake.most} value={stake} onChange={setStake} />
      )}
      <div className="options">
        {prompt.options.map((option, index) => (
          <Button
            key={option.id}
            className={option.id === prompt.suggested ? 'option suggested' : 'option'}
            shortcut={hasKeys && index < 9 ? String(index + 1) : undefined}
            onClick={() => answer({ option: option.id, stake })}
          >
            <span>
              <strong>{t(option.label)}</strong>
              {option.hint && <small>{t(option.hint)}</small>}
              {Option && <Option prompt={prompt} option={option} stake={stake} />}
            </span>
          </Button>
        ))}
      </div>
    </>
  )
}

function DiceQuestion({ prompt: { dice }, hasKeys, answer }: Props<DicePrompt>): ReactNode {
  const t = useT()
  const [typed, setTyped] = useState<string[]>(() => Array.from({ length: dice.count }, () => ''))
  const places = typed.map((_, index) => index)

  function submit(event: FormEvent): void {
    event.preventDefault()
    void answer({ faces: typed.map(Number) })
  }

  return (
    <form className="row typed-dice" onSubmit={submit}>
      {places.map((index) => (
        <input
          key={index}
          // biome-ignore lint/a11y/noAutofocus: the table is waiting for these digits, and nothing else
          autoFocus={hasKeys && index === 0 && !document.activeElement?.matches('textarea, input')}
          required
          inputMode="numeric"
          autoComplete="off"
          aria-label={t('ui.dice.face', { sides: dice.sides, index: index + 1, count: dice.count })}
          placeholder={`d${dice.sides}`}
          value={typed[index]}
          onChange={({ target }) => setTyped(typed.with(index, target.value.replace(/\D/g, '').slice(0, 4)))}
        />
      ))}
      <Button submit look="primary">
        {t('ui.dice.enter')}
      </Button>
      <Button look="quiet" icon={Dices} onClick={() => answer({})}>
        {t('ui.dice.roll')}
      </Button>
    </form>
  )
}

export function Prompt({ pending, prompt, hasKeys }: { pending: Id; prompt: AnyPrompt; hasKeys: boolean }): ReactNode {
  const t = useT()
  const table = useTable()
  const answer = (reply: object): Promise<boolean> => table.send('answer', { pending, prompt: prompt.key, ...reply })
  const question =
    prompt.kind === 'choice' ? t(`prompt.${prompt.for}`) : t('ui.dice.question', { roll: prompt.label, ...prompt.dice })
  const name = table.figure(prompt.who)?.name
  return (
    <div className="prompt">
      <header>
        <h3>{name ? `${name} · ${question}` : question}</h3>
        <RuleLink rule={prompt.rule} />
      </header>
      {prompt.kind === 'choice' ? (
        <ChoiceQuestion {...{ prompt, hasKeys, answer }} />
      ) : (
        <DiceQuestion {...{ prompt, hasKeys, answer }} />
      )}
    </div>
  )
}
