import type { RuleId } from './origins.ts'

export const en: Record<RuleId, { title: string; summary: string }> = {
  'LYO-01': {
    title: 'The ladder of dice',
    summary:
      'Each aptitude is a die: d4−1, d4, d6, d8, d10, d12, d20 or d30. The d4−1 gives 0 to 3, and a setting replaces it with a d3; the average human has d4. Going up or down a rank means moving to the next die. Paravent’s ruling: no criticals and no fumbles.',
  },
  'LYO-02': {
    title: 'Kinds of aptitude',
    summary:
      'Natural aptitudes stop at d10; common and personal ones go up to d30. Paravent’s ruling: everyone has the natural and common ones at d4−1 or better, while a personal one has no die until it is acquired.',
  },
  'LYO-03': {
    title: 'The list of aptitudes',
    summary:
      'Paravent’s ruling: lacking the rulebook’s lists, we take the aptitudes that the rules mention, and decide their kind. Perception, Stealth, Eloquence, seven personal aptitudes (from Riding to Music) and the three resources are our inventions, marked with an asterisk. Both lists can be edited throughout.',
  },
  'LYO-04': {
    title: 'The check',
    summary:
      'Bonuses, penalties and resource points are added to the die, and the total must be strictly above the difficulty. So 3 against 3 fails. Paravent’s ruling: the scale runs from −1, elementary, to 3, complex, and nothing forbids going beyond it.',
  },
  'LYO-05': {
    title: 'Bonuses and penalties',
    summary:
      'A bonus or a penalty is worth 1 to 3, and changes the roll’s total. Paravent’s ruling: they add up without limit, and only their sum is entered.',
  },
  'LYO-06': {
    title: 'Opposed check',
    summary:
      'Paravent’s ruling: each side makes a total and the higher wins; the difference is the margin. On a tie nobody wins, so whoever was attempting something fails.',
  },
  'LYO-07': {
    title: 'Resource points',
    summary:
      'Points all come out of one pool; a resource’s rating only caps what goes on one roll, as does half the die. In a tense moment they are declared before rolling. Paravent’s ruling: a point is +1 and is gone even on a failure, the pool is the sum of the ratings, and the die that counts is the one actually rolled, wounded or split. Fights and hazards are always tense; in a calm period, the points that a failure lacks are offered afterwards.',
  },
  'LYO-08': {
    title: 'Recovering points',
    summary:
      'Resource points come back in a calm period. Paravent’s ruling: the GM declares one, and every pool refills at once, except for someone burning or short of air.',
  },
  'LYO-09': {
    title: 'Background',
    summary:
      'Start with 100 creation points, and roll a d10. From 1 to 3 the background is low: 2 more points and one personal aptitude at d4−1; from 4 to 8, middle: 6 points and two aptitudes; 9 or 10, high: 10 points and three aptitudes. Paravent’s ruling: unspent points are lost.',
  },
  'LYO-10': {
    title: 'Trade, nationality, age',
    summary:
      'Choose a trade, an age and one of the twelve nationalities. Paravent’s ruling: the trade is a personal aptitude given at d4−1, nationality has no effect and equipment is free. From the age of 50, the ageing steps already passed are rolled on entering play, and take nothing below d4−1.',
  },
  'LYO-11': {
    title: 'Buying aptitudes',
    summary:
      'A die costs its number of faces, from 4 points for d4 to 30 for d30; a second row of prices is 10 higher, with 10 for d4−1. Paravent’s ruling: the higher price is for a personal aptitude not yet held, and each price is the whole cost of the die. A combat speciality is bought from d6 up, and gives combat at d4 free.',
  },
  'LYO-12': {
    title: 'Buying resources',
    summary:
      'A point of rating costs 4 creation points, and ratings go from 0 to 5. Paravent’s ruling: that limit is for each resource, not for their total.',
  },
  'LYO-13': {
    title: 'Ticks',
    summary:
      'A roll that succeeds on the die’s maximum earns the aptitude a tick, if the character is in full health and the die is not split. Paravent’s ruling: only the die counts, without bonuses or points. A won opposition, exchange or wound test is a success. The tick of a secret roll is left for the GM to add later.',
  },
  'LYO-14': {
    title: 'Raising a die',
    summary:
      'An aptitude rises a rank when it has as many ticks as the next die has faces. Paravent’s ruling: this happens after the roll, or at the end of the round, and uses up those ticks; an aptitude at its limit still gathers them. Combat at d4 does not rise, but gives a d6 speciality in the weapon in hand.',
  },
  'LYO-15': {
    title: 'Learning from a master',
    summary:
      'A week with a master who is two ranks higher raises the trade or a personal aptitude by one rank. Paravent’s ruling: two ranks or more, compared each week and ignoring wounds. One thing is learnt at a time, and ticks are kept.',
  },
  'LYO-16': {
    title: 'A new aptitude',
    summary:
      'An unknown aptitude takes a teacher, or 10 ticks. Paravent’s ruling: it starts at d4−1; the teacher needs a d4 and a week. The ticks are taken wherever the player likes, and erased.',
  },
  'LYO-17': {
    title: 'A new resource point',
    summary:
      'It costs twice as many ticks as the character has resource points. Paravent’s ruling: that means the sum of the ratings, and at least 2 ticks; they come from any aptitudes, never from magic. One rating gains 1, up to 5, and so does the pool.',
  },
  'LYO-18': {
    title: 'Specialities',
    summary:
      'At d4−1 or d4, combat serves for every weapon. A higher die belongs to one speciality: staff, shield, sword, flail, axe-hammer-mace, halberd, lance, pike or dagger. Paravent’s ruling: outside one’s specialities, the combat die is rolled.',
  },
  'LYO-19': {
    title: 'The round',
    summary:
      'Paravent’s ruling: there is no initiative, and a round lasts 10 seconds. Everyone declares; then come shots and spells, which melee forbids, then all the exchanges at once, then the wound tests one by one. Whoever has no opponent engages the least beset enemy, unless the GM keeps the sides apart. The fight ends when one side alone is standing, or nobody can attack.',
  },
  'LYO-20': {
    title: 'Exchanges and advantage',
    summary:
      'An exchange opposes two combat dice. Wounding takes two wins in a row: the first gives the advantage, the second hits, and a tie changes nothing. Paravent’s ruling: after a hit nobody has the advantage; a holder who loses an exchange yields it to the opponent.',
  },
  'LYO-21': {
    title: 'Unarmed or unskilled',
    summary:
      'Unarmed against a weapon, or unskilled, one rolls Strength at −3. Paravent’s ruling: unskilled means having no die left for the weapon; two bare-handed fighters have no penalty. Someone left with only a shield or second weapon fights with it.',
  },
  'LYO-22': {
    title: 'Shield',
    summary:
      'In defence it gives +1 with a d6 or d8 in shield, +2 with d10 or d12, and +3 beyond. One may also strike with it, rolling that aptitude. Paravent’s ruling: the bonus counts in every exchange, except when the shield is used to strike.',
  },
  'LYO-23': {
    title: 'Second weapon',
    summary:
      'It defends, and gives the first +1 if it is wielded at d8 or d10, +2 at d12 or d20, and +3 at d30. Paravent’s ruling: the off hand holds a shield or a weapon, not both. The GM says which weapons take two hands.',
  },
  'LYO-24': {
    title: 'Several opponents',
    summary:
      'From d8 up, the die is split among the opponents, differently at each exchange if wished: d10 gives d6 and d4; d12 gives two d6, d8 and d4, or three d4. Failing that, one is wounded automatically. Paravent’s ruling: parts are d4 or more, and add up to the die. An opponent given no die hits at once, with their total as the margin, and the wound test is still made.',
  },
  'LYO-25': {
    title: 'Splitting the off hand',
    summary:
      'The die of a shield or second weapon splits in the same way. Paravent’s ruling: each part gives its own bonus against one opponent; whole, the die serves against only one.',
  },
  'LYO-26': {
    title: 'Defensive fighting',
    summary:
      'One fights without dealing damage. Paravent’s ruling: it gives no bonus, and the win that would have hit only keeps the advantage.',
  },
  'LYO-27': {
    title: 'Fleeing, disarming, feinting',
    summary:
      'Fleeing takes the advantage, 1 point and a Movement roll; disarming, the advantage, a d12, 4 points and a Dexterity roll; feinting, a weapon, 4 points and a Feint roll, without the advantage. The roll opposes the other’s combat, and the points are lost either way. Paravent’s ruling: the d12 is the combat die given to that opponent, and a successful feint hits at once.',
  },
  'LYO-28': {
    title: 'Running a manoeuvre',
    summary:
      'Paravent’s ruling: a manoeuvre replaces the exchange, with no off-hand bonus; its cost does not help the roll, but points may be added. Lost, it counts as an exchange won by the opponent. Fleeing takes the advantage over everyone and one roll that beats them all; a lost weapon stays lost until the GM returns it. If both manoeuvre, only the holder of the advantage goes, and two feints are rolled against each other.',
  },
  'LYO-29': {
    title: 'Shooting',
    summary:
      'The difficulty is 1 at short range, 3 at medium and 6 at long. Roll the speciality or, without it, Dexterity, or Strength for a heavy missile. Paravent’s ruling: one shot a round, which hits with no advantage and past any shield. The margin is what exceeds the difficulty, and the missile’s force serves as the weapon die.',
  },
  'LYO-30': {
    title: 'Wound test',
    summary:
      'Whoever is hit rolls Resistance, plus the armour’s die, minus the weapon’s. A total that does not beat the hit’s margin is a serious wound; below 0, it also calls for a Destiny roll. Paravent’s ruling: these dice are rolled afresh for each hit, and bare hands take nothing off.',
  },
  'LYO-31': {
    title: 'Serious wound',
    summary:
      'Each serious wound lowers every aptitude by one rank, until it is healed. Paravent’s ruling: resources and the level of magic do not change.',
  },
  'LYO-32': {
    title: 'The Destiny die',
    summary:
      'Paravent’s ruling: it is a d20 that nothing modifies, red on 1, white from 2 to 5 and blank above. The number of white faces is our invention; all these numbers can be edited.',
  },
  'LYO-33': {
    title: 'Destiny after a wound',
    summary:
      'Red is death; white, after-effects; blank, out of action. Paravent’s ruling: white also puts out of action, for a quarter of an hour.',
  },
  'LYO-34': {
    title: 'An aptitude at 0',
    summary:
      'It takes no resource points, and allows only elementary actions. Paravent’s ruling: nothing is rolled and the result is 0, even for a forced roll. Someone with neither combat nor Strength only defends: a won exchange just clears the advantage.',
  },
  'LYO-35': {
    title: 'Resistance at 0',
    summary:
      'The character is out of action, for a quarter of an hour at most. Paravent’s ruling: they then get up with their lowered dice, or sooner if the GM says so; until then, any attack hits. A wound taken when Resistance is already 0 always calls for Destiny.',
  },
  'LYO-36': {
    title: 'Healing time',
    summary:
      'It takes 10 days, minus a Resistance roll, plus the value of every wound, which is the difficulty of the failed test. Paravent’s ruling: it is rolled when the fight or hazard ends, with the lowered die, and lasts at least a day from the latest wound. Every die returns together, and no rest is needed.',
  },
  'LYO-37': {
    title: 'Care',
    summary:
      'Roll Care, or a physician’s trade, against the value of the wounds. A success wards off after-effects if it comes within three days, and shortens healing by as many days as the margin, by half at most; a failure leaves as many after-effects as the difference. Paravent’s ruling: the values add up, and there is one attempt per healing period. Without care in time, the after-effects number that sum.',
  },
  'LYO-38': {
    title: 'Wounded while healing',
    summary:
      'A wound taken before healing ends has the period worked out again. Paravent’s ruling: it is rolled anew with all the wounds, old and new. Days served and earlier care are lost, but care may be tried again.',
  },
  'LYO-39': {
    title: 'After-effects',
    summary:
      'Paravent’s ruling: we lack the rulebook’s table, so the GM describes each after-effect. It is permanent, and has no effect unless the GM attaches, to one aptitude, a penalty of 1 to 3 or the loss of a rank.',
  },
  'LYO-40': {
    title: 'Hazards',
    summary:
      'Paravent’s ruling: fire, falls, diseases and poisons have the three outcomes of a wound test, namely nothing, a serious wound, or a wound and Destiny. Armour is of no use.',
  },
  'LYO-41': {
    title: 'Fire',
    summary:
      'Every 10 seconds, Resistance opposes the fire’s force: d4 for half a limb, d10 for a limb or half the body, d30 for the whole body. The first roll is at −3, then the difficulty doubles each time. Paravent’s ruling: the −3 is on the fire, whose die is rolled anew, then multiplied by 2, 4, 8, sixteen times over at most. Leaving the fire resets the count.',
  },
  'LYO-42': {
    title: 'Falls',
    summary:
      'The die depends on the height: d4−1 up to 2 paces, d4 up to 4, and so on to d30 for 30 paces. Paravent’s ruling: that die is taken off Resistance, which must beat 0, and gives the wound its value. There is no test under one pace.',
  },
  'LYO-43': {
    title: 'Diseases and poisons',
    summary:
      'They have a difficulty of 2, 4 or 6, and a damage die of d4, d6 or d8. Paravent’s ruling: the two go in pairs, and Resistance minus the damage must beat the difficulty. The GM decides how many times the test comes back, and how often.',
  },
  'LYO-44': {
    title: 'Drowning and suffocation',
    summary:
      'There is one test a minute, against 2, then 4, 8, 16. After a failure, breathe or roll Destiny: red or white is unconsciousness; blank leaves 30 seconds; and someone already out of action dies. The drowned must be brought up within a minute, and revived by a sailor against the last difficulty. Paravent’s ruling: the test is of Resistance and leaves no wound; there is one attempt to revive, with Care or medicine out of water.',
  },
  'LYO-45': {
    title: 'Ageing',
    summary:
      'Every 5 years from the age of 50, Destiny is rolled for each aptitude: on red or white it loses a rank. From 90 they all lose one automatically, and the character dies when Resistance reaches 0. Paravent’s ruling: these losses are to base ranks, which alone count for death.',
  },
  'LYO-46': {
    title: 'Magicians',
    summary:
      'A magician has a level, which is 1 for an apprentice. A syllable may be a sound, a gesture or a component. Paravent’s ruling: the magician’s trade gives level 1, and the GM decides which spells are known.',
  },
  'LYO-47': {
    title: 'Force of a spell',
    summary:
      'It comes from the number of syllables: d4−1 up to 2, d4 up to 4, and so on to d30 for 30. Paravent’s ruling: no spell has more.',
  },
  'LYO-48': {
    title: 'Casting',
    summary:
      'The GM rolls the spell’s force against the magician’s level: the spell is cast if it does not beat that level. A second, identical roll says whether it stays memorised. Paravent’s ruling: the second roll is always made, nothing modifies either, and it all takes a round. The GM narrates the effects.',
  },
  'LYO-49': {
    title: 'Memorising',
    summary:
      'It takes 5 minutes per syllable, and a spell can be held only once. Memory holds three syllables per level. Paravent’s ruling: that limit is for all spells together, and one may be dropped freely. Someone put out of action loses what they were in the middle of memorising.',
  },
  'LYO-50': {
    title: 'Gaining levels',
    summary:
      'A 1 on a spell with more syllables than the magician’s level earns a tick. At ten ticks per level, the magician gains one. Paravent’s ruling: only the first roll counts, wounded or not, and the level rises after the second.',
  },
}
