import { HIDDEN, type Operation } from '../../../games/digits/puzzle.js';
import { solve } from '../../../games/digits/solve.js';
import type { Label } from '../../discord/rules/components.js';
import { buttonOn, chance, type Guest, type Habit, type Seconds, sendForm } from './move.js';

/** Counted from the last try, anyone's, so that the person at the page has time for the sum. */
const WORKING_IT_OUT: Seconds = [25, 45];
const RIGHT_PERCENT = 40;
/** After this many wrong answers they take care, since nobody has more than three tries. */
const CARELESS_TRIES = 2;
const SIGNS: Record<string, Operation> = { '+': '+', '−': '-', '×': '*' };

/** The form has each number with its question marks. */
function attempt(fields: Label[], operation: Operation, isRight: boolean, { random }: Guest): string[] {
  const [first = '', second = '', result = ''] = fields.map(({ component }) =>
    'value' in component ? component.value?.replaceAll('?', HIDDEN) : '',
  );
  const [solution] = isRight ? solve({ operation, numbers: [first, second, result] }, 1).solutions : [];
  return (
    solution?.numbers ?? [first, second, result].map((it) => it.replaceAll(HIDDEN, () => String(1 + random.below(9))))
  );
}

export const tryDigits: Habit = (board, guest) => {
  const button = buttonOn(board, 'Solve');
  const operation = button && SIGNS[/^([+−×]) /m.exec(board.text)?.[1] ?? ''];
  if (!operation) return undefined;
  const misses = Number(/(\d+) wrong answer/.exec(board.text)?.[1] ?? 0);
  const isRight = (): boolean => misses >= CARELESS_TRIES || chance(guest, RIGHT_PERCENT);
  const make = (): unknown => sendForm(board, guest, 'Solve', (fields) => attempt(fields, operation, isRight(), guest));
  return { key: `${button} ${misses}`, wait: WORKING_IT_OUT, make };
};
