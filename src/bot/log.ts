import { type Logger, pino } from 'pino';
import { codeOf } from '../support/errors.js';

/** Only these parts of an error are logged: the rest may hold a token, or what a player typed. */
function summary(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  return {
    type: error.name,
    message: error.message,
    code: codeOf(error),
    stack: error.stack,
    cause: summary(error.cause),
  };
}

/** Readable on a terminal, and JSON lines anywhere else. */
export async function openLog(level: string): Promise<Logger> {
  const options = { level, serializers: { err: summary }, base: undefined };
  if (!process.stdout.isTTY) return pino(options, pino.destination({ sync: true }));
  const { default: pretty } = await import('pino-pretty');
  return pino(options, pretty({ translateTime: 'SYS:HH:MM:ss', sync: true }));
}
