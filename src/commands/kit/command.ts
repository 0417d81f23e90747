import { z } from 'zod';
import type { Handler, Needs, Route } from './call.js';
import type { Control } from './controls.js';
import type { Option } from './options.js';

type OptionsFor<Values> = { [Name in keyof Values]: Option<Values[Name]> };

interface Runnable<Values> {
  description: string;
  needs?: Needs;
  /** By name, with the required ones first. */
  options?: OptionsFor<Values>;
  run: Handler<NoInfer<Values>>;
}

export interface Subcommand {
  description: string;
  options: Record<string, Option>;
  needs?: Needs;
  /** Nothing, if the values were given for another version of the command. */
  route(given: Record<string, unknown>): Route | undefined;
}

/** The owner of some controls. Its name is in their ids, so it never changes. */
export interface Panel {
  name: string;
  /** For everything in it, besides what each part needs. */
  needs?: Needs;
  controls?: readonly Control[];
}

interface Heading extends Panel {
  description: string;
  /** Whether it also works in a DM with the bot. */
  inDms?: boolean;
}

export interface Command extends Heading {
  /** By how each is typed: `madlib start` or, for a command with no subcommands, `help`. */
  usages: ReadonlyMap<string, Subcommand>;
}

export function subcommand<Values>({ description, needs, options, run }: Runnable<Values>): Subcommand {
  const byName: Record<string, Option> = options ?? {};
  const schema = z.object(Object.fromEntries(Object.entries(byName).map(([name, { schema }]) => [name, schema])));
  return {
    description,
    options: byName,
    needs,
    route(given) {
      const { data } = schema.safeParse(given);
      return data && { needs, run: (call) => run(call, data as Values) };
    },
  };
}

export function command<Values>(
  declared: Heading & (Runnable<Values> | { subcommands: Record<string, Subcommand> }),
): Command {
  const { name, description, inDms, needs, controls } = declared;
  const usages =
    'subcommands' in declared
      ? Object.entries(declared.subcommands).map(([word, each]) => [`${name} ${word}`, each] as const)
      : [[name, subcommand<Values>({ ...declared, needs: undefined })] as const];
  return { name, description, inDms, needs, controls, usages: new Map(usages) };
}
