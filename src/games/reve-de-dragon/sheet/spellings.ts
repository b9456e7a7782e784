// How printed scenarios shorten or respell the game's names.
import type { Score } from './characteristics.ts'
import type { Skill } from './skills.ts'

export const scoreSpellings: Partial<Record<Score, string[]>> = {
  size: ['TAI', 'SIZ'],
  appearance: ['APP'],
  constitution: ['CON', 'CONST', 'CONS'],
  strength: ['FOR', 'STR'],
  agility: ['AGI', 'AGIL'],
  dexterity: ['DEX', 'DEXT'],
  smellTaste: ['Odorat', 'Goût', 'Odorat/Goût', 'Odo-Goût', 'Odo/Goût', 'Odo', 'O-G', 'O/G', 'Smell', 'Taste'],
  will: ['VOL', 'WIL', 'Willpower'],
  intellect: ['INT', 'Intelligence'],
  empathy: ['EMP'],
  luck: ['CHA', 'Chance actuelle'],
  perception: ['PER', 'PERC'],
  dreamPoints: ['Rêve actuel', 'Pts de rêve'],
}

export const skillSpellings: Partial<Record<Skill, string[]>> = {
  polearm: ['Arme d’hast'],
  unarmed: ['CàC', 'Unarmed'],
  sword1: ['Épée 1 main', 'Épée à une main', 'Épée 1m', 'Épées à 1 main'],
  sword2: ['Épée 2 mains', 'Épée à deux mains', 'Épée 2m', 'Épées à 2 mains'],
  axe1: ['Hache 1 main', 'Hache à une main', 'Hache 1m'],
  axe2: ['Hache 2 mains', 'Hache à deux mains', 'Hache 2m'],
  mace1: ['Masse 1 main', 'Masse à une main', 'Masse 1m'],
  mace2: ['Masse 2 mains', 'Masse à deux mains', 'Masse 2m'],
  survivalCity: survival('Cité'),
  survivalOutdoors: survival('Extérieur'),
  survivalDesert: survival('Désert'),
  survivalForest: survival('Forêt'),
  survivalIce: survival('Glaces'),
  survivalSwamp: survival('Marais'),
  survivalMountain: survival('Montagne'),
  survivalUnderground: survival('Sous-sol'),
  acrobatics: ['Acrobaties'],
  gaming: ['Jeux'],
  legends: ['Légende'],
  oniros: ['Voie d’Oniros'],
  hypnos: ['Voie d’Hypnos'],
  narcos: ['Voie de Narcos'],
  thanatos: ['Voie de Thanatos'],
}

function survival(place: string): string[] {
  return [`Survie ${place}`, `Survie (${place})`, `Srv ${place}`, `Srv. ${place}`, `Srv en ${place}`]
}
