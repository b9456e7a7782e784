/** Sea weather, tarot and names. */
export const draws = {
  'content.tarot': 'Tarot',
  'content.syllables': 'Syllabes des noms',
  'field.aspect': 'Aspect',
  'field.concept': 'Sens',
  'field.syllables': 'Syllabes',
  'aspect.good': 'Faste',
  'aspect.bad': 'Néfaste',
  'aspect.neutral': 'Neutre',
  'tarot.ford': 'Le Gué',
  'tarot.warmBread': 'Le Pain chaud',
  'tarot.swallow': 'L’Hirondelle',
  'tarot.dryWell': 'Le Puits sec',
  'tarot.falseCoin': 'La Fausse Pièce',
  'tarot.bramble': 'La Ronce',
  'tarot.weathercock': 'La Girouette',
  'syllables.soft': 'Noms doux',
  'syllables.harsh': 'Noms rudes',
  'roll.compass': 'Direction',
  'roll.warmth': 'Chaud ou froid',
  'roll.draw': 'Tirage',
  'event.weatherRolled': 'Météo marine',
  'event.weather': '{text} ({value}).',
  'event.tarotDrawn': 'Tarot : {card}, carte {aspect, select, good {faste} bad {néfaste} other {neutre}}.',
  'event.tarotMeans': '{concept}',
  'event.namesDrawn': 'Au hasard des syllabes : {names}.',
  'weather.wind':
    'Vent : {band, plural, =0 {calme} =1 {légère brise} =2 {jolie brise} =3 {bonne brise} =4 {vent frais} =5 {coup de vent} =6 {fort coup de vent} =7 {tempête} =10 {violente tempête} other {ouragan}}{band, plural, =0 {} other {, {point}}}',
  'weather.sea':
    'Mer : {band, plural, =0 {calme} =1 {belle} =2 {peu agitée} =3 {agitée} =4 {forte} =5 {très forte} =7 {grosse} =10 {très grosse} other {énorme}}{band, plural, =0 {} other {, {point}}}',
  'weather.cloud':
    'Ciel : {band, plural, =0 {dégagé} =4 {nuages épars} =7 {nuageux} =10 {brouillard} =11 {bruine} other {couvert}}',
  'weather.rain':
    'Pluie : {band, plural, =0 {aucune} =5 {bruine} =6 {averses} =8 {continue} =11 {forte} other {déluge}}',
  'weather.temperature':
    'Température : {band, plural, =0 {de saison} =4 {{warm, select, true {douce} other {fraîche}}} =7 {{warm, select, true {chaude} other {froide}}} =10 {{warm, select, true {très chaude} other {très froide}}} other {{warm, select, true {torride} other {glaciale}}}}',
  'weather.point':
    '{point, plural, =1 {nord-nord-est} =2 {nord-est} =3 {est-nord-est} =4 {est} =5 {est-sud-est} =6 {sud-est} =7 {sud-sud-est} =8 {sud} =9 {sud-sud-ouest} =10 {sud-ouest} =11 {ouest-sud-ouest} =12 {ouest} =13 {ouest-nord-ouest} =14 {nord-ouest} =15 {nord-nord-ouest} other {nord}}',
}
