import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { shipped } from '../../../files/shipped.js';
import { type Environment, parseSettings, type Settings } from '../../../support/config.js';
import { messageOf } from '../../../support/errors.js';
import { type Check, type Finding, ok, problem, warning } from './finding.js';

/** What other bots call the token. */
const TOKEN_NAMES = ['TOKEN', 'BOT_TOKEN', 'DISCORD_BOT_TOKEN'];

export function checkSettings(environment: Environment): Finding[] {
  const findings = [...checkValues(environment), ...misspelt(environment)];
  if (!existsSync('.env') && existsSync('.env.txt')) findings.push(warning('.env.txt is not read. Rename it to .env.'));
  if (findings.length > 0) return findings;
  return [
    ok(
      existsSync('.env')
        ? `Read from ${resolve('.env')} and the environment.`
        : 'Read from the environment: there is no .env here.',
    ),
  ];
}

/** Nothing, if a setting that the check needs is wrong: the default in its place could send the token elsewhere. */
export function settingsFor({ needs }: Check, environment: Environment): Settings | undefined {
  try {
    return parseSettings(Object.fromEntries(needs.map((name) => [name, environment[name]])));
  } catch {
    return undefined;
  }
}

function checkValues(environment: Environment): Finding[] {
  try {
    return checkShards(parseSettings(environment));
  } catch (error) {
    return messageOf(error).split('\n').map(problem);
  }
}

function checkShards({ shardIds, shardCount }: Settings): Finding[] {
  if (!shardIds) return [];
  if (shardCount === undefined)
    return [warning('SHARD_IDS is set without SHARD_COUNT, so processes may disagree. Give them all the same one.')];
  const last = Math.max(...shardIds);
  return last < shardCount
    ? []
    : [problem(`SHARD_IDS names shard ${last}, so SHARD_COUNT must be at least ${last + 1}.`)];
}

/** A setting that is unset while something spelt nearly like it is set. */
function misspelt(environment: Environment): Finding[] {
  const known: string[] = readFileSync(shipped('.env.example'), 'utf8').match(/(?<=^(?:# )?)[A-Z_]+(?==)/gm) ?? [];
  const strangers = Object.keys(environment).filter((name) => environment[name] && !known.includes(name));
  const resembles = (stranger: string, name: string): boolean =>
    distance(stranger.toUpperCase(), name) <= 2 || (name === 'DISCORD_TOKEN' && TOKEN_NAMES.includes(stranger));
  return known
    .filter((name) => !environment[name])
    .flatMap((name) =>
      strangers
        .filter((stranger) => resembles(stranger, name))
        .map((stranger) => warning(`Parlor does not read ${stranger}. If you meant ${name}, rename it.`)),
    );
}
