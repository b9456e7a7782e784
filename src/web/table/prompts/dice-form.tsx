import { Dices } from 'lucide-react'
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import type { DicePrompt } from '../../../engine/runs/live.ts'
import type { Id } from '../../../engine/state.ts'
import { useTable } from '../../core/table.ts'
import { Button } from '../../parts/button.tsx'
import { RuleLink } from '../../parts/rule.tsx'
import { useT } from '../../words.ts'

function focusFirstEmpty(form: HTMLFormElement | null): void {
  ;[...(form?.querySelectorAll('input') ?? [])].find(({ value }) => value === '')?.focus()
}

/** All the real dice that one command asks of this seat. Enter sends those that are typed, and goes to the next. */
export function DiceForm({
  pending,
  prompts,
  hasKeys,
}: {
  pending: Id
  prompts: DicePrompt[]
  hasKeys: boolean
}): ReactNode {
  const t = useT()
  const table = useTable()
  const form = useRef<HTMLFormElement>(null)
  const [typed, setTyped] = useState<Record<string, string>>({})
  const slotsOf = ({ key, dice }: DicePrompt): string[] =>
    Array.from({ length: dice.count }, (_, index) => `${key}/${index}`)
  const firstKey = prompts[0]?.key

  useEffect(() => {
    // Someone who is writing a note keeps their place.
    const isWriting = document.activeElement?.matches(
      'textarea, input:not(.typed-dice input, [type=radio], [type=checkbox])',
    )
    if (hasKeys && firstKey && !isWriting) focusFirstEmpty(form.current)
  }, [hasKeys, firstKey])

  async function answerEach(asked: DicePrompt[], facesOf: (prompt: DicePrompt) => number[] | undefined): Promise<void> {
    for (const prompt of asked) {
      if (!(await table.send('answer', { pending, prompt: prompt.key, faces: facesOf(prompt) }))) return
      // The same roll may be asked for again, once an answer is taken back.
      setTyped((all) => Object.fromEntries(Object.entries(all).filter(([slot]) => !slotsOf(prompt).includes(slot))))
    }
  }

  function submit(event: FormEvent): void {
    event.preventDefault()
    const ready = prompts.filter((prompt) => slotsOf(prompt).every((slot) => typed[slot]))
    focusFirstEmpty(form.current)
    void answerEach(ready, (prompt) => slotsOf(prompt).map((slot) => Number(typed[slot])))
  }

  return (
    <form ref={form} className="prompt typed-dice" onSubmit={submit}>
      <h3>{t('ui.dice.title')}</h3>
      <ul className="lines tight">
        {prompts.map((prompt) => {
          const { key, who, label, rule, dice } = prompt
          return (
            <li key={key}>
              <RuleLink rule={rule}>
                <b>{table.characterView(who)?.name}</b> {t(label)} <small>{`${dice.count}d${dice.sides}`}</small>
              </RuleLink>
              {slotsOf(prompt).map((slot, index) => (
                <input
                  key={slot}
                  inputMode="numeric"
                  autoComplete="off"
                  data-awaited={hasKeys && !typed[slot]}
                  aria-label={t('ui.dice.face', { sides: dice.sides, index: index + 1, count: dice.count })}
                  placeholder={`d${dice.sides}`}
                  value={typed[slot] ?? ''}
                  onChange={({ target }) => setTyped({ ...typed, [slot]: target.value.replace(/\D/g, '').slice(0, 4) })}
                />
              ))}
            </li>
          )
        })}
      </ul>
      <div className="row">
        <Button submit look="primary">
          {t('ui.dice.enter')}
        </Button>
        <Button look="quiet" icon={Dices} onClick={() => answerEach(prompts, () => undefined)}>
          {t('ui.dice.roll')}
        </Button>
      </div>
    </form>
  )
}
