import type { Form, Message } from '../kit/message.js';
import { bold, counted, lines, playerName, small, type Text } from '../kit/text.js';
import { hiddenSpots } from './make.js';
import { HIDDEN, stacked } from './puzzle.js';
import { type Digits, TRIES } from './state.js';

export const TITLE = 'Missing digits';
export const ANSWER = 'solve';

export function boardOf(state: Digits): Message {
  const { phase, level, puzzle, solution, misses } = state;
  const title = `${TITLE} (${level})`;
  if (phase !== 'open')
    return {
      title,
      text: lines({ block: stacked(solution) }, endingOf(state)),
      tone: phase === 'solved' ? 'done' : 'off',
    };
  const hidden = hiddenSpots(puzzle).length;
  return {
    title,
    text: lines(
      { block: stacked(puzzle) },
      ['Each ? is a digit, and only one answer works. The first to find it wins ', bold(counted(hidden, 'point')), '.'],
      misses.length > 0 && `${counted(misses.length, 'wrong answer')} so far.`,
      small([`${TRIES} tries each · a hint takes a point off the prize · time is up `, { time: state.closes }]),
    ),
    controls: [
      [
        { id: ANSWER, label: 'Solve', emoji: '✏️', style: 'primary' },
        // It names the count, so that a double click gives one hint.
        { id: `hint:${hidden}`, label: 'Hint', emoji: '💡', disabled: hidden === 1 },
        { id: 'reveal', label: 'Give up', style: 'danger' },
      ],
    ],
    tone: 'playing',
  };
}

export function endingOf({ phase, winner, puzzle }: Digits): Text {
  if (phase !== 'solved') return `${phase === 'expired' ? 'Time ran out' : 'Nobody got it'}, so here is the answer.`;
  const prize = bold(counted(hiddenSpots(puzzle).length, 'point'));
  return ['🎉 ', winner ? playerName(winner) : 'Someone', ' found the missing digits, for ', prize, '.'];
}

export function answerForm({ puzzle }: Digits): Form {
  const fields = ['First number', 'Second number', 'Result'].map((name, row) => {
    const value = puzzle.numbers[row]?.replaceAll(HIDDEN, '?');
    return { label: `${name}: ${value}`, value, max: 20 };
  });
  return { id: ANSWER, title: 'Replace each ? with a digit', fields };
}
