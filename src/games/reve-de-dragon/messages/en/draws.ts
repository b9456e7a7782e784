import type { draws as fr } from '../fr/draws.ts'

/** Sea weather, tarot and names. */
export const draws: Record<keyof typeof fr, string> = {
  'content.tarot': 'Tarot',
  'content.syllables': 'Syllables for names',
  'field.aspect': 'Aspect',
  'field.concept': 'Meaning',
  'field.syllables': 'Syllables',
  'aspect.good': 'Good',
  'aspect.bad': 'Bad',
  'aspect.neutral': 'Neutral',
  'tarot.ford': 'The Ford',
  'tarot.warmBread': 'The Warm Loaf',
  'tarot.swallow': 'The Swallow',
  'tarot.dryWell': 'The Dry Well',
  'tarot.falseCoin': 'The False Coin',
  'tarot.bramble': 'The Bramble',
  'tarot.weathercock': 'The Weathercock',
  'syllables.soft': 'Soft names',
  'syllables.harsh': 'Harsh names',
  'roll.compass': 'Direction',
  'roll.warmth': 'Warm or cold',
  'roll.draw': 'Draw',
  'event.weatherRolled': 'Sea weather',
  'event.weather': '{text} ({value}).',
  'event.tarotDrawn': 'Tarot: {card}, a {aspect, select, good {good} bad {bad} other {neutral}} card.',
  'event.tarotMeans': '{concept}',
  'event.namesDrawn': 'From the syllables: {names}.',
  'weather.wind':
    'Wind: {band, plural, =0 {calm} =1 {light breeze} =2 {gentle breeze} =3 {good breeze} =4 {strong wind} =5 {gale} =6 {severe gale} =7 {storm} =10 {violent storm} other {hurricane}}{band, plural, =0 {} other {, {point}}}',
  'weather.sea':
    'Sea: {band, plural, =0 {calm} =1 {smooth} =2 {slight} =3 {choppy} =4 {rough} =5 {very rough} =7 {high} =10 {very high} other {enormous}}{band, plural, =0 {} other {, {point}}}',
  'weather.cloud':
    'Sky: {band, plural, =0 {clear} =4 {scattered clouds} =7 {cloudy} =10 {fog} =11 {drizzle} other {overcast}}',
  'weather.rain': 'Rain: {band, plural, =0 {none} =5 {drizzle} =6 {showers} =8 {steady} =11 {heavy} other {deluge}}',
  'weather.temperature':
    'Temperature: {band, plural, =0 {seasonal} =4 {{warm, select, true {mild} other {cool}}} =7 {{warm, select, true {hot} other {cold}}} =10 {{warm, select, true {very hot} other {very cold}}} other {{warm, select, true {scorching} other {freezing}}}}',
  'weather.point':
    '{point, plural, =1 {north-north-east} =2 {north-east} =3 {east-north-east} =4 {east} =5 {east-south-east} =6 {south-east} =7 {south-south-east} =8 {south} =9 {south-south-west} =10 {south-west} =11 {west-south-west} =12 {west} =13 {west-north-west} =14 {north-west} =15 {north-north-west} other {north}}',
}
