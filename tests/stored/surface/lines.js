// A promise is a line: what is promised, then perhaps ` = ` and some values.

export function lineOf(name, values = []) {
  return values.length > 0 ? `${name} = ${[...new Set(values)].sort().join(' ')}` : name
}

/** By name. Lines of the same name pool their values. */
export function readLines(lines) {
  const promises = new Map()
  for (const line of lines.filter(Boolean)) {
    const [name, values] = line.split(' = ')
    promises.set(name, [...(promises.get(name) ?? []), ...(values?.split(' ') ?? [])])
  }
  return promises
}

/** What a caller or an old journal must supply may only shrink. Any other list may only grow. */
const isDemand = (name) => name.endsWith(' needs')

/** A message may come to use any field that its event has always had. */
function fieldsOfEvent(promised, name) {
  const [, owner, type] = /^(\S+) words event\.(\w+)/.exec(name) ?? []
  return [owner, 'table'].flatMap((each) => promised.get(`${each} event ${type} has`) ?? [])
}

/** The promises that today's offer breaks, each with the cause. */
export function broken(promised, offered) {
  return [...promised].flatMap(([name, values]) => {
    // What had to be given may become optional, and what might be absent from a result may always be there.
    // A game's message may become the table's.
    const today =
      offered.get(name) ?? offered.get(`${name}?`) ?? offered.get(name.replace(/^\S+ words /, 'table words '))
    if (!today) return [`${name}: gone`]
    if (isDemand(name)) {
      const known = [...values, ...fieldsOfEvent(promised, name)]
      return today.filter((value) => !known.includes(value)).map((value) => `${name}: ${value} is new`)
    }
    const isKept = (value) => today.includes(value) || today.includes(value.replace(/\?$/, ''))
    return values.filter((value) => !isKept(value)).map((value) => `${name}: ${value} is gone`)
  })
}

/** The promised lines, with all that is new added. None is taken away or weakened. */
export function extended(promised, offered) {
  const names = [...new Set([...promised.keys(), ...offered.keys()])].sort()
  return names.map((name) => {
    const [old, today] = [promised.get(name), offered.get(name) ?? []]
    return lineOf(name, old && isDemand(name) ? old : [...(old ?? []), ...today])
  })
}
