import type { ReactNode } from 'react'
import { figure } from '../../engine/words/translate.ts'
import type { Line, Phrase, RollLine, Section } from '../../table/narration/narrate.ts'
import { capitalised, classes } from '../core/text.ts'
import { useT } from '../words.ts'
import { Chip } from './layout.tsx'
import { RuleLink } from './rule.tsx'

/** Past this many in one section, only the last of the actor's own are shown outside the arithmetic. */
const maxRolls = 8

function Roll({ line, named }: { line: RollLine; named: boolean }): ReactNode {
  const t = useT()
  return (
    <p className="roll">
      <span className="what">
        {named && line.who && <b>{line.who} </b>}
        {line.label}
      </span>{' '}
      <span className="dice">
        {line.faces.map((face, key) => (
          <span
            key={key}
            className={classes('die', line.typed && 'typed')}
            title={t(line.typed ? 'ui.die.typed' : 'ui.die', { sides: line.sides })}
          >
            {face}
          </span>
        ))}
        {line.total !== undefined && line.terms.length > 0 && <b> → {figure(line.total)}</b>}
        {line.target !== undefined && <small> {t('ui.against', { target: figure(line.target) })}</small>}
        {line.grade && <b className={`toned ${line.grade.tone}`}> {line.grade.text}</b>}
      </span>
    </p>
  )
}

function Note({ line: { text, tone, rule, row } }: { line: Phrase }): ReactNode {
  if (!row) return <p className={`note toned ${tone}`}>{text}</p>
  return (
    <p className="note itemised">
      <b>{capitalised(row.gist)}</b> <b className={`toned ${tone}`}>{row.figure}</b>{' '}
      <small>
        <RuleLink rule={rule}>{row.detail}</RuleLink>
      </small>
    </p>
  )
}

function Arithmetic({ rolls }: { rolls: RollLine[] }): ReactNode {
  const t = useT()
  return (
    <details className="arithmetic">
      <summary>{t('ui.arithmetic')}</summary>
      {rolls.map((line, key) => (
        <div key={key} className="working">
          <Roll line={line} named />
          <dl>
            {line.terms.map(({ label, value, rule }, key) => (
              <div key={key}>
                <dt>
                  <RuleLink rule={rule}>{label}</RuleLink>
                </dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <small>
            <RuleLink rule={line.rule}>{t('ui.rule.named', { rule: line.rule })}</RuleLink>
            {line.typed && ` · ${t('ui.typedDice')}`}
            {line.secret && ` · ${t('ui.secret')}`}
          </small>
        </div>
      ))}
    </details>
  )
}

interface Layout {
  /** For a card that may be cut short: what has changed comes before how. */
  outcomeFirst?: boolean | undefined
}

function Part({ section, outcomeFirst }: Layout & { section: Section }): ReactNode {
  const { heading, verdict, lines, consequences } = section
  const rolls = lines.filter((line) => line.kind === 'roll')
  const major = rolls.filter(({ minor }) => !minor)
  const isOwn = ({ who, grade }: RollLine): boolean =>
    (who !== null && who === heading?.who) || (!!grade && grade === verdict)
  const shown = major.length <= maxRolls ? major : major.filter(isOwn).slice(-maxRolls)
  const isShown = (line: Line): boolean => line.kind === 'note' || shown.includes(line)
  const named = major.some(({ who }) => who !== heading?.who || !heading.text.includes(who ?? ''))
  // In a group's check, the heading has said what they all roll.
  const isSaid =
    named && major.length > 1 && major.every(({ label }) => label === major[0]?.label && heading?.text.includes(label))
  const brief = (line: RollLine): RollLine => ({
    ...line,
    ...(line.grade === verdict && { grade: undefined }),
    ...(isSaid && line.who && { label: '' }),
  })
  const hasWorking = rolls.some((line) => line.terms.length > 0 || !isShown(line))
  const outcome = consequences.map(({ who, chips }, key) => (
    <p key={key} className="consequences">
      {who && <b>{who}</b>}
      {chips.map(({ text, tone, rule }, key) => (
        <Chip key={key} tone={tone}>
          <RuleLink rule={rule}>{text}</RuleLink>
        </Chip>
      ))}
    </p>
  ))
  return (
    <div className="part">
      {heading && (
        <p className={`heading toned ${heading.tone}`}>
          <RuleLink rule={heading.rule}>{capitalised(heading.text)}</RuleLink>
        </p>
      )}
      {verdict && <p className={`verdict toned ${verdict.tone}`}>{verdict.text}</p>}
      {outcomeFirst && outcome}
      {lines
        .filter(isShown)
        .map((line, key) =>
          line.kind === 'roll' ? <Roll key={key} line={brief(line)} named={named} /> : <Note key={key} line={line} />,
        )}
      {!outcomeFirst && outcome}
      {hasWorking && <Arithmetic rolls={rolls} />}
    </div>
  )
}

/** In a long card, days on which nothing happened leave only their arithmetic, with the day before. */
function withoutQuiet(sections: readonly Section[]): Section[] {
  const kept: Section[] = []
  for (const section of sections) {
    const last = kept.at(-1)
    const isQuiet =
      !section.verdict &&
      section.consequences.length === 0 &&
      section.lines.every((line) => line.kind === 'roll' && line.minor)
    if (last && isQuiet && sections.length > 3 && section !== sections.at(-1))
      last.lines = [...last.lines, ...section.lines]
    else kept.push({ ...section })
  }
  return kept
}

/** A result: who and what, the verdict, dice against their targets, consequences, and the arithmetic folded. */
export function Card({
  sections,
  isWhole,
  outcomeFirst,
}: Layout & { sections: readonly Section[]; isWhole?: boolean }): ReactNode {
  return (isWhole ? sections : withoutQuiet(sections)).map((section, key) => (
    <Part key={key} section={section} outcomeFirst={outcomeFirst} />
  ))
}
