import type { Standing } from '../features/scores.js';
import { counted, joined, type Text } from '../games/kit/text.js';

const MEDALS = ['🥇', '🥈', '🥉'];

export const badge = (place: number): string => MEDALS[place - 1] ?? `#${place.toLocaleString('en')}`;

/** "12 points · 1 win · 3 games". Some games have no winner, so no wins goes unsaid. */
export function totals({ points, won, played }: Standing): Text {
  return joined([counted(points, 'point'), won > 0 && counted(won, 'win'), counted(played, 'game')], ' · ');
}
