import { decodeStream } from '../../files/stream.js';
import { refuseIfTooBig } from '../../files/text.js';

const NAME = 'The input';

/** What is piped in, or typed before Ctrl-D, as it arrives. Someone at the keyboard is asked for `wanted`. */
export function streamStandardInput(wanted: string): AsyncIterable<string> {
  if (process.stdin.isTTY)
    console.error(`Type or paste ${wanted}, then press Ctrl-D on a new line (Ctrl-Z and Enter on Windows).`);
  return decodeStream(process.stdin, NAME);
}

/** All of it at once, within the limit on a file. */
export async function readStandardInput(wanted: string): Promise<string> {
  let text = '';
  let bytes = 0;
  for await (const chunk of streamStandardInput(wanted)) {
    bytes += Buffer.byteLength(chunk);
    refuseIfTooBig(bytes, NAME);
    text += chunk;
  }
  return text;
}
