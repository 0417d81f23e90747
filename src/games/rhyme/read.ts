import { fieldOf, itemsOf, type JsonNode, readJson, textOf } from '../kit/json.js';
import { type Problem, Problems } from '../kit/problem.js';
import { counted } from '../kit/text.js';
import { squeeze, tidy, unfenced } from '../kit/tidy.js';
import { RHYME_LIMITS, type Rhyme } from './rhyme.js';

const LEAD_IN = /^(?:this is|here is|these are|here are)$/i;
const EXAMPLE = '["this is", "the key that opens", "the door"]';
/** Far more than a rhyme needs, so that one a little too long is told its own limit. */
const MOST_VALUES = 20 * RHYME_LIMITS.phrases;

/** Reads a list of phrases, or `{title, lead, phrases}`. `name` is the title of a rhyme that gives none. */
export function readRhyme(saved: string, name: string): { rhyme: Rhyme } | { errors: Problem[] } {
  const text = unfenced(tidy(saved));
  const problems = new Problems(text);
  if (text.trim() === '') problems.error(0, `The file is empty. Write a list of phrases, such as ${EXAMPLE}.`);
  const root = problems.errorCount === 0 ? readJson(text, problems, MOST_VALUES) : undefined;
  const rhyme = root && rhymeIn(root, name, problems);
  return rhyme && problems.errorCount === 0 ? { rhyme } : { errors: problems.errors };
}

function rhymeIn(root: JsonNode, name: string, problems: Problems): Rhyme | undefined {
  const list = fieldOf(root, 'phrases') ?? root;
  const phrases = phrasesIn(list, problems);
  if (!phrases) return undefined;
  const [title, lead, credit] = ['title', 'lead', 'credit'].map((field) => optionalText(root, field, problems));
  const opening = phrases[0] ?? '';
  const parts =
    lead === undefined && LEAD_IN.test(opening)
      ? { lead: opening, phrases: phrases.slice(1) }
      : { lead: lead ?? '', phrases };
  if (parts.phrases.length < (parts.lead === '' ? 2 : 1)) {
    const has = counted(phrases.length, 'phrase');
    problems.error(list.offset, `A rhyme needs at least 2 phrases, an opener and an ending, and this list has ${has}.`);
  }
  const { length } = [title, lead, credit, ...phrases].join('');
  if (length > RHYME_LIMITS.characters)
    problems.error(list.offset, tooMany(length, 'character', RHYME_LIMITS.characters));
  return { title: title || name, ...parts, credit };
}

function phrasesIn(list: JsonNode, problems: Problems): string[] | undefined {
  const items = itemsOf(list);
  if (items && items.length <= RHYME_LIMITS.phrases) return items.map((item, index) => phraseIn(item, index, problems));
  problems.error(
    list.offset,
    items
      ? tooMany(items.length, 'phrase', RHYME_LIMITS.phrases)
      : `A rhyme is a list such as ${EXAMPLE}, or an object with such a list under "phrases".`,
  );
  return undefined;
}

function phraseIn(item: JsonNode, index: number, problems: Problems): string {
  const text = textOf(item);
  const phrase = squeeze(text ?? '');
  if (text === undefined)
    problems.error(item.offset, `Phrase ${index + 1} is not a string. Write it as text in double quotes.`);
  else if (phrase === '') problems.error(item.offset, `Phrase ${index + 1} is empty. Fill it in, or remove it.`);
  return phrase;
}

/** A `null` says outright that there is none, as an empty string does. */
function optionalText(root: JsonNode, field: string, problems: Problems): string | undefined {
  const node = fieldOf(root, field);
  if (!node) return undefined;
  const text = node.type === 'null' ? '' : textOf(node);
  if (text === undefined)
    problems.error(node.offset, `The ${field} is not a string. Write it as text in double quotes.`);
  return squeeze(text ?? '');
}

function tooMany(count: number, unit: string, limit: number): string {
  return `This rhyme has ${counted(count, unit)}, and the limit is ${counted(limit, unit)}. Make it shorter.`;
}
