import { shippedContent } from '../../../files/content.js';
import { type Animal, animalsFile } from '../../../games/twenty/animals.js';
import { animalKey, questionKey } from '../../../games/twenty/wording.js';
import { buttonOn, type Guest, type Habit, pressing, type Seconds, sendForm, shown } from './move.js';

const ANSWERING: Seconds = [2, 4];

function answerFor(animal: Animal, question: string): string {
  const { traits, named } = shippedContent(animalsFile);
  const guess = /^Are you thinking of (.+)\?$/.exec(question)?.[1];
  if (guess) return named.get(animalKey(guess)) === animal ? 'Yes' : 'No';
  if (!traits.has(questionKey(question))) return 'Not sure';
  return animal.traits.has(questionKey(question)) ? 'Yes' : 'No';
}

/** They keep to their animal. Taking over from someone, they think of one that best fits the answers on the board. */
function animalFor(board: string, guest: Guest): Animal {
  const answered = [...board.matchAll(/Q\d+: (.+\?) (Yes|No)$/gm)];
  const misfits = (animal: Animal): number =>
    answered.filter(([, question = '', answer]) => answerFor(animal, question) !== answer).length;
  const animals = guest.random.shuffled(shippedContent(animalsFile).animals);
  const kept = /Q\d+: /.test(board) ? animals.filter(({ name }) => name === guest.animal) : [];
  const animal = [...kept, ...animals].reduce((best, it) => (misfits(it) < misfits(best) ? it : best));
  guest.animal = animal.name;
  return animal;
}

export const thinkOfAnimal: Habit = (board, guest) => {
  const text = shown(board);
  if (!text.includes(`${guest.person.name} is thinking of an animal.`)) return undefined;
  const yes = buttonOn(board, 'Yes');
  if (yes !== undefined) {
    const question = text.split('\n').findLast((line) => line.endsWith('?')) ?? '';
    const make = (): unknown => guest.person.press(board, answerFor(animalFor(text, guest), question));
    return { key: yes, wait: ANSWERING, make };
  }
  const lesson = (): string[] => {
    const { name } = animalFor(text, guest);
    return [name, `Is it much like ${name}?`, 'Yes'];
  };
  const teach = pressing(board, guest, 'Teach me', ANSWERING);
  return (
    pressing(board, guest, 'Keep trying', ANSWERING) ??
    (teach && { ...teach, make: () => sendForm(board, guest, 'Teach me', lesson) })
  );
};
