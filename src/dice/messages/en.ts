import type { fr } from './fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'dice.empty': 'The roll is empty: write 2d6+3, for example.',
  'dice.tooLong': 'The roll has {length} characters; the limit is {limit}.',
  'dice.tooDeep': 'Position {position}: too many nested levels; the limit is {limit}.',
  'dice.numberTooLarge': 'Position {position}: the number {text} is too large; the limit is {limit}.',
  'dice.notWhole': 'Position {position}: {text} is not a whole number. Only a factor may be decimal, as in 2d6*1.5.',
  'dice.unknownCharacter': 'Position {position}: the character “{text}” has no meaning in a roll.',
  'dice.unknownWord': 'Position {position}: “{text}” has no meaning in a roll. For a comment, write # before it.',
  'dice.unexpected': 'Position {position}: “{text}” is not expected here.',
  'dice.missingOperator': 'Position {position}: an operator, such as + or *, is missing before “{text}”.',
  'dice.missingValue': 'Position {position}: a value is missing after “{after}”.',
  'dice.missingFactor':
    'Position {position}: a value is missing after “{after}”, which multiplies. To explode the dice, write “!”.',
  'dice.missingNumber': 'Position {position}: a number is missing after “{after}”.',
  'dice.missingTarget':
    'Position {position}: a target is missing after “{after}”: a number, or a calculation in parentheses such as (-1).',
  'dice.missingParenthesis': 'Position {position}: “{name}” must be followed by an opening parenthesis.',
  'dice.unclosed': 'Position {position}: “{text}” opens here and is never closed.',
  'dice.bareDie': 'Position {position}: “d” needs a number of dice or of sides, as in 2d or d20.',
  'dice.bareDrop':
    'Position {position}: this second “d” is ambiguous. Write dl{count} to drop the lowest dice, dh{count} for the highest.',
  'dice.ambiguousComparison':
    'Position {position}: this comparison has two readings. Write {total} to compare the total, or {count} to count successes.',
  'dice.chainedComparison': 'Position {position}: only one comparison is allowed. Put the first one in parentheses.',
  'dice.diceInTarget':
    'Position {position}: a target cannot contain dice. To compare two totals, write (1d20)>=(1d20), for example.',
  'dice.afterCount': 'Position {position}: “{text}” follows the count of successes, which must come last.',
  'dice.groupTooSmall': 'Position {position}: a group needs at least two members, separated by commas.',
  'dice.groupModifier':
    'Position {position}: “{text}” does not apply to a group, which takes only kh, kl, dh, dl and cs.',
  'dice.oneArgument': 'Position {position}: “{name}” takes a single value.',
  'dice.twoArguments': 'Position {position}: “{name}” needs at least two values, separated by commas.',
  'dice.repeatForm': 'Position {position}: “repeat” must be the whole roll, as in repeat(6, 4d6kh3).',
  'dice.repeatCount': 'Position {position}: {count} repeats; there must be 1 to {limit}.',
  'dice.negativeCount': 'Position {position}: the number of dice, {count}, is negative.',
  'dice.tooManyDice': 'Position {position}: {count} dice; the limit is {limit}.',
  'dice.tooFewSides': 'Position {position}: a die with {sides} sides; the minimum is {limit}.',
  'dice.tooManySides': 'Position {position}: a die with {sides} sides; the limit is {limit}.',
  'dice.tooManyDraws': 'Position {position}: the roll throws too many dice in all; the limit is {limit}.',
  'dice.totalTooLarge': 'Position {position}: the total is beyond the limit, ±{limit}.',
  'dice.divisionByZero': 'Position {position}: division by zero.',
  'dice.endlessExplosion': 'Position {position}: every face explodes, so the roll would never end.',
  'dice.endlessReroll': 'Position {position}: every face is rerolled, so the roll would never end.',
  'dice.neverSucceeds':
    'Position {position}: each die is compared on its own, and none can succeed. To compare the total, use parentheses: {suggestion}.',
  'dice.explodeLetter': 'Position {position}: “{text}” has no meaning in a roll. To explode the dice, write “!”.',
  'dice.reversedComparison': 'Position {position}: “{text}” is written “{suggestion}”.',
  'dice.alwaysSucceeds':
    'Position {position}: each die is compared on its own, and none can fail. To compare the total, use parentheses: {suggestion}.',
  'dice.arithmeticAfterCount':
    'Position {position}: “{text}” applies to the count of successes. To change the target, write {target}; to compare the total, {total}.',
  'dice.diceAfterCount':
    'Position {position}: “{text}” applies to the count of successes. To compare the total, write {total}.',
  'dice.neverExplodes':
    'Position {position}: here “{text}” says which faces explode, and none does. To compare the total, write {total}.',
  'dice.neverCompounds':
    'Position {position}: here “{text}” says which faces explode, and none does. To count successes, write {count}; to compare the total, {total}.',
  'dice.digits':
    'Position {position}: d{sides} is a die with {sides} sides. To read one d6 for each digit, write {suggestion}.',
  'dice.rangeLabel':
    'Position {position}: {text} is only a label, and the die is a d6. To roll within that range, write {suggestion}.',
  'dice.diceInComment':
    'Position {position}: what follows # is a comment, so no die is rolled. Did you mean {suggestion}?',
  'dice.draconic':
    'Position {position}: here “dr” is a d6 that rerolls a 1. For Foundry’s draconic die, roll 1d8!7 and count an 8 as 0.',
  'dice.thousands': 'Position {position}: {text} is read as a decimal. For thousands, write {suggestion}.',
  'dice.count.none': 'no die of {of}',
  'dice.count.one': '1 die of {of}',
  'dice.count.many': '{count} dice of {of}',
  'dice.count.members': '{count} of {of}',
  'dice.count.lessFailures': '{count} of {of}, less {failures} failed',
  'dice.missingFace': 'The list of dice is too short: die number {index}, from {lowest} to {highest}, is missing.',
  'dice.impossibleFace': 'Die number {index} cannot show {face}: its faces go from {lowest} to {highest}.',
  'dice.unusedFaces': 'The list of dice is too long. Unused: {faces}.',
  'dice.impossibleDie': 'A die with {sides} sides cannot be rolled.',
  'dice.tooCostly':
    'The exact odds of this roll are too costly to work out. Try fewer dice, fewer sides or fewer modifiers.',
  'dice.depth': 'Explosions cannot be followed to a depth of {depth}: it must be a whole number from 1 to {limit}.',
  'dice.notText': 'The roll must be text, such as 2d6+3.',
  'dice.severalSources': 'Dice can come from one place only: a list, a seed or a source.',
}
