import { decodeText } from '../files/text.js';
import { UserError } from '../support/errors.js';

export default function decode({ bytes, name }: { bytes: Uint8Array; name: string }): string | { problem: string } {
  try {
    return decodeText(Buffer.from(bytes), name);
  } catch (error) {
    if (error instanceof UserError) return { problem: error.message };
    throw error;
  }
}
