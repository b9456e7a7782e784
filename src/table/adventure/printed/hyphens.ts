// Whether a hyphen at the end of a printed line belongs to the word. There is no dictionary: it goes by how the
// text spells the word elsewhere, then by what French and English usually join.

const numbers =
  'dix|vingt|vingts|trente|quarante|cinquante|soixante|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety'

/** Each is tried on `before-after`, in lower case. */
const compounds = [
  // Pronouns, after a verb or before « même ».
  '.+-(mêmes?|ils?|elles?|on|je|vous|nous|moi|toi|y|t)',
  '(?!ce-).+-lui',
  '(?!voi-).+-là',
  '.+(as|es|is|ux)-tu',
  '.+ez-(le|la|les|leur|en)',
  '(est|était|serait)-ce',
  '(celui|celles?|ceux|fois|jours?|mois|par)-ci',
  // First words.
  '(peut|demi|semi|hauts?|là|quelques|après|arrière|chauves?|loups?|morts|cerfs?|ponts?|chefs?|self|well|half)-.+',
  'sous-(?!tr|cri).+',
  'grands?-(pères?|mères?|parents|oncle|tante|rue|place|route|chose|prêtre|duc|voile|peine)',
  '(porte|garde|coupe|tire|passe|casse|lance|pare|avant)-(?!r(a|as|ai[est]?|aient|ons|ez|ont|ie|obe)$|ment|urs?$).{3,}',
  '(au|par|en)-(dessus|dessous|delà|dehors|devant)',
  'ci-(dessus|dessous|contre|après|joint|gît)',
  'contre-[aeéio].+',
  'mi-(chemin|voix|hauteur|temps|clos|journée|parcours)',
  'mort-(vivante?|née?)',
  '(beaux?|belles?)-(pères?|mères?|frères?|sœurs?|fils|filles?)',
  '(nord|sud|north|south)-(est|ouest|east|west)',
  `(${numbers})-(et|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|one|two|three|four|five|seven|eight|nine)`,
  'quatre-vingts?|vis-à|est-à|odo(rat)?-goût|sang-froid|basse-cour|outre-tombe|feux?-follets?|eau-de|rez-de|arc-en',
].map((pattern) => new RegExp(`^(?:${pattern})$`, 'u'))

/** Gives the function that joins two lines of this text. */
export function joinerOf(text: string): (line: string, next: string) => string {
  const words = new Set(text.toLowerCase().match(/\p{L}+(?:-\p{L}+)*/gu))

  function isHyphenKept(before: string, after: string): boolean {
    const [left, right] = [before.toLowerCase(), after.toLowerCase()]
    if (words.has(`${left}-${right}`)) return true
    if (words.has(left + right)) return false
    const isName = /^\p{Lu}/u.test(after) && before !== before.toUpperCase()
    const [last, first] = [left.split('-').at(-1) ?? '', right.split('-')[0]]
    // « c’est-à-dire », « a-t-il ».
    const isLink = left.includes('-') && /^(à|t|de|en|d|du|le|et)$/.test(last)
    return isName || isLink || compounds.some((pattern) => pattern.test(`${last}-${first}`))
  }

  return (line, next) => {
    if (line.endsWith('\u00ad')) return line.slice(0, -1) + next
    const end = line.slice(-60)
    const [before, after] = [/(\p{L}[\p{L}-]*)-$/u.exec(end)?.[1], /^\p{L}+(?:-\p{L}+)*/u.exec(next)?.[0]]
    if (before && after) return (isHyphenKept(before, after) ? line : line.slice(0, -1)) + next
    // « VUE/ » then « Vigilance », « à - » then « 2 ».
    const isCut = /\S[/’'-]$/.test(end) || (/à [-−+]$/.test(end) && /^\d/.test(next))
    return isCut ? line + next : `${line} ${next}`
  }
}
