#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { shipped } from '../files/shipped.js';
import { codeOf, messageOf } from '../support/errors.js';
import { subcommands } from './list.js';

const { version } = JSON.parse(readFileSync(shipped('package.json'), 'utf8')) as { version: string };
const parlor = new Command('parlor').description('Word games for Discord and the terminal').version(version);

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error) => process.exit(codeOf(error) === 'EPIPE' ? 0 : 1));

/** Help, and the suggestion for a mistyped name, need every subcommand. */
function neededFor(first: string): (() => Promise<{ command: Command }>)[] {
  if (first === '--version' || first === '-V') return [];
  const named = subcommands.get(first);
  return named ? [named] : [...subcommands.values()];
}

try {
  const loaded = await Promise.all(neededFor(process.argv[2] ?? '').map((load) => load()));
  for (const { command } of loaded) parlor.addCommand(command);
  await parlor.parseAsync();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
