// What the editor's toolbar does to the text.

/** Puts `text` in the place of the stretch `from`–`to`, then selects the part of it given by `select`. */
export interface Rewrite {
  from: number
  to: number
  text: string
  select?: [start: number, end: number]
}

export interface Selected {
  value: string
  start: number
  end: number
}

export type Mark = (selected: Selected) => Rewrite

/** Around the selected words, or around a word to replace. Used again, it takes the mark off. */
export function around(open: string, close: string, placeholder: string): Mark {
  return ({ value, start, end }) => {
    const selected = value.slice(start, end)
    const from = start + selected.length - selected.trimStart().length
    const to = Math.max(from, start + selected.trimEnd().length)
    const words = value.slice(from, to) || placeholder
    if (value.endsWith(open, from) && value.startsWith(close, to) && from < to)
      return { from: from - open.length, to: to + close.length, text: words, select: [0, words.length] }
    return { from, to, text: open + words + close, select: [open.length, open.length + words.length] }
  }
}

function wholeLines({ value, start, end }: Selected): [from: number, to: number] {
  const last = value.indexOf('\n', end > start ? end - 1 : end)
  return [start === 0 ? 0 : value.lastIndexOf('\n', start - 1) + 1, last < 0 ? value.length : last]
}

/** At the start of each selected line. Used again, it takes the mark off. */
export function beforeLines(mark: string): Mark {
  return (selected) => {
    const [from, to] = wholeLines(selected)
    const lines = selected.value.slice(from, to).split('\n')
    const isMarked = lines.every((line) => line.startsWith(mark))
    const marked = (line: string): string => (line || lines.length === 1 ? mark + line.replace(/^(#+|-) /, '') : line)
    return { from, to, text: lines.map((line) => (isMarked ? line.slice(mark.length) : marked(line))).join('\n') }
  }
}

/** With the empty lines that set it apart from its neighbours. */
function apart(value: string, from: number, to: number, text: string, select?: [number, number]): Rewrite {
  const gap = (neighbour: string, breaks: string): string => (neighbour ? '\n\n'.slice(breaks.length) : '')
  const [before, after] = [value.slice(Math.max(0, from - 2), from), value.slice(to, to + 2)]
  const lead = gap(before, /\n*$/.exec(before)?.[0] ?? '')
  const tail = after ? gap(after, /^\n*/.exec(after)?.[0] ?? '') : '\n\n'
  return {
    from,
    to,
    text: lead + text + tail,
    ...(select && { select: [lead.length + select[0], lead.length + select[1]] }),
  }
}

/** The selected paragraphs, or the one that holds the caret: a callout that stopped inside one would take it all anyway. */
function wholeParagraphs(selected: Selected): [from: number, to: number] {
  const { value, start, end } = selected
  const [from, to] = wholeLines(selected)
  if (end > start || from === to) return [from, to]
  const [before, after] = [value.lastIndexOf('\n\n', from), value.indexOf('\n\n', to)]
  return [before < 0 ? 0 : before + 2, after < 0 ? value.trimEnd().length : after]
}

/** Turns the selection into a callout. */
export function callout(word: string, placeholder: string): Mark {
  return (selected) => {
    const [from, to] = wholeParagraphs(selected)
    const body = selected.value.slice(from, to)
    const text = `> [!${word}]\n${(body || placeholder).replace(/^/gm, '> ')}`
    return apart(selected.value, from, to, text, body ? undefined : [text.length - placeholder.length, text.length])
  }
}

/** A block of its own, after the line that holds the caret. */
export function block(text: string): Mark {
  return (selected) => {
    const [, to] = wholeLines(selected)
    return apart(selected.value, to, to, text)
  }
}

/** A fence around the selected lines or, with none, around a text to replace. */
export function fenced(word: string, placeholder: string): Mark {
  return (selected) => {
    const [lineStart, to] = wholeLines(selected)
    const from = selected.end > selected.start ? lineStart : to
    const body = selected.value.slice(from, to) || placeholder
    const opening = `\`\`\`${word}\n`
    return apart(selected.value, from, to, `${opening}${body}\n\`\`\``, [opening.length, opening.length + body.length])
  }
}
