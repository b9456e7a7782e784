import { own } from '../../../../engine/data.ts'
import { taskList } from '../../checks/task-lists.ts'
import type { Task } from '../../sheet/sheet.ts'
import { DAY, secondsIn } from '../../time/calendar.ts'
import { listed, type Mapping } from '../listed.ts'
import { fold, scoreNamed, skillNamed } from '../names.ts'
import { addWithId, type FoundryRecord, type Inventory, levels, skip } from '../record.ts'
import { noteText, textsOf } from '../texts.ts'

type Period = Parameters<typeof secondsIn>[0]

const units: Record<string, Period['unit']> = { r: 'round', m: 'minute', h: 'hour', j: 'day' }

/** The first that the text gives: "6 rounds", "2 heures / 5 heures". */
export function readPeriod(item: FoundryRecord): Period {
  const value = item.text('periodicite')
  const [whole, count, unit = ''] = /\b(?:(\d+|une?) ?)?(round|minute|min|mn|heure|h|jour)s?\b/.exec(fold(value)) ?? []
  if (!value) item.warn('noPeriod', { name: item.name })
  else if (!whole) item.warn('unreadable', { what: item.field('period'), value })
  else if (whole !== fold(value)) item.warn('readAs', { what: item.field('period'), value, kept: whole })
  const period = item.figure(Number(count) || 1, item.field('period'), [1, 600]) ?? 1
  return { period, unit: own(units, unit.charAt(0)) ?? 'hour' }
}

function readTask(item: FoundryRecord): Omit<Task, 'points'> & Period {
  return {
    name: item.name,
    score: item.choice('carac', item.field('score'), scoreNamed) ?? 'intellect',
    skill: item.choice('competence', item.field('skill'), skillNamed) ?? null,
    difficulty: item.whole('difficulte', item.field('difficulty'), levels) ?? 0,
    ...readPeriod(item),
    fatigue: item.whole('fatigue', item.field('fatigue'), [0, 100]) ?? 0,
    target: item.whole('points_de_tache', item.field('points'), [1, 1000]) ?? 4,
  }
}

/** RDD-53: here, first aid belongs to the wound. */
const isFirstAid = ({ name }: FoundryRecord): boolean => /^(1ers?|premiers?) soins/.test(fold(name))

export function readTasks(inventory: Inventory): Record<string, Task> {
  const tasks: Record<string, Task> = {}
  for (const item of inventory.take((each) => each.type === 'tache' && !isFirstAid(each))) {
    const { period, unit, ...task } = readTask(item)
    const points = item.whole('points_de_tache_courant', item.field('points'), [-1000, 1000]) ?? 0
    addWithId(tasks, 'task', { ...task, period: Math.min(28 * DAY, secondsIn({ period, unit })), points })
    noteText(item)
  }
  return tasks
}

export const mapTask: Mapping = (item) => {
  if (isFirstAid(item)) skip('firstAid')
  return { kind: 'task', parts: [listed(item, taskList, readTask(item), textsOf(item))] }
}
