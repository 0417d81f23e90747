import { streamText } from '../../files/stream.js';
import { counted } from '../../games/kit/text.js';
import { Tally } from '../../games/words/tally.js';
import { UserError } from '../../support/errors.js';
import { SECOND } from '../../support/time.js';
import { streamStandardInput } from '../terminal/standard-input.js';

/** In characters, for the longest bar of a chart. */
export const BAR_WIDTH = 30;
const REDRAW = SECOND / 5;
const CLEAR_LINE = '\r\x1b[K';

/** The words of some files together, or of standard input if there are none. A terminal is shown the progress. */
export async function tallyFiles(files: readonly string[]): Promise<Tally> {
  const { stdin, stderr } = process;
  const paths = files.length > 0 ? files : ['-'];
  if (paths.indexOf('-') !== paths.lastIndexOf('-'))
    throw new UserError('Standard input can be read only once. Give one "-".');
  const tally = new Tally();
  for (const [index, path] of paths.entries()) {
    const typed = path === '-' && stdin.isTTY;
    const text = path === '-' ? streamStandardInput('the text') : streamText(path);
    const place = paths.length > 1 ? `File ${index + 1} of ${paths.length}: ` : '';
    const status = (): string => `${place}${counted(tally.total, 'word')} so far`;
    await tally.read(stderr.isTTY && !typed ? withProgress(text, status) : text);
  }
  return tally;
}

async function* withProgress(chunks: AsyncIterable<string>, status: () => string): AsyncIterable<string> {
  const timer = setInterval(() => process.stderr.write(CLEAR_LINE + status()), REDRAW);
  try {
    yield* chunks;
  } finally {
    clearInterval(timer);
    process.stderr.write(CLEAR_LINE);
  }
}
