import { mayLead, type RunningGame } from '../../engine/index.js';
import { refuse } from '../../games/contract.js';
import { inRows } from '../../games/kit/message.js';
import { code, paragraphs } from '../../games/kit/text.js';
import type { Call, Click, Reply } from '../command.js';

type Action = 'skip' | 'stop';

const NO_GAME = refuse(['No game is running in this channel. Start one with ', code('/madlib start'), '.']);

const runningHere = ({ parlor, server, channel, player }: Call): Promise<RunningGame[]> =>
  parlor.engine.running(server, channel, player.id);

/** Asking also brings back a board that was deleted. */
export async function status(call: Call): Promise<Reply> {
  const games = await runningHere(call);
  if (games.length === 0) return NO_GAME;
  await call.parlor.engine.redraw(games.map(({ id }) => id));
  const boards = games.map(({ title, status }) => [{ heading: title }, '\n', status]);
  return { whisper: { title: 'Games in this channel', text: paragraphs(...boards) } };
}

/** Acts on the one game that the caller can mean, or asks which. */
export async function lead(call: Call, action: Action): Promise<Reply> {
  const games = await runningHere(call);
  if (games.length === 0) return NO_GAME;
  const theirs = games.filter((game) => mayLead(call, game));
  const [first, second] = theirs;
  if (!first) return refuse(`Only the host or a moderator can ${action === 'skip' ? 'skip a turn' : 'stop a game'}.`);
  if (!second) return act(call, action, first);
  const buttons = theirs.map(({ id, title }, index) => ({ id: `${action}:${id}`, label: `${index + 1}. ${title}` }));
  return { whisper: { text: 'Which game? The oldest is first.', controls: inRows(buttons) } };
}

export async function pressLead(call: Call, action: Action, { path: [, id] }: Click): Promise<Reply> {
  const game = (await runningHere(call)).find((running) => running.id === id);
  if (!game) return refuse('That game is over.');
  return act(call, action, game);
}

async function act(call: Call, action: Action, { id }: RunningGame): Promise<Reply> {
  const led = await call.parlor.engine[action](id, call);
  return 'refusal' in led ? led : { say: { text: led.said } };
}
