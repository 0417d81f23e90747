import { rhymeFrom } from '../files/rhymes.js';
import type { Rhyme } from '../games/rhyme/rhyme.js';
import { UserError } from '../support/errors.js';

export default function read({ text, name }: { text: string; name: string }): Rhyme | { problem: string } {
  try {
    return rhymeFrom(text, name);
  } catch (error) {
    if (error instanceof UserError) return { problem: error.message };
    throw error;
  }
}
