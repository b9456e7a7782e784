const WRAPPED = /^\s*[/![]/
const COMMAND = /^\s*(?:[/!](?:roll|r)(?![a-z])|!)/i
const INLINE = /^(\s*)\[\[((?:(?!\[\[).)*)\]\](\s*(?:#.*)?)$/s

function withoutCommand(text: string): string {
  return text.replace(COMMAND, (command) => ' '.repeat(command.length))
}

/** Blanks what wraps a pasted macro (`/r`, `!`, `[[ ]]`), so that positions stay those of the text as typed. */
export function unwrapped(text: string): string {
  if (!WRAPPED.test(text)) return text
  const bare = withoutCommand(text)
  const inline = INLINE.exec(bare)
  return inline ? `${inline[1]}  ${withoutCommand(inline[2] ?? '')}  ${inline[3]}` : bare
}
