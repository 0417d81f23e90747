import { limits } from '../../support/limits.js';
import { type Context, type GameEvent, type Refusal, refuse } from '../contract.js';
import type { Player } from '../kit/player.js';
import { bold, counted } from '../kit/text.js';
import { mayLead, type Party, type Script, seatOf, withoutPlayer } from './party.js';
import { type PartyStep, Round } from './round.js';

type Choice = Extract<GameEvent, { type: 'choice' }>;
type Words = Extract<GameEvent, { type: 'words' }>;

const NOT_YOUR_TURN = refuse('That turn is over.');

/** Plays one event on a party that is in its lobby or asking. When its phase becomes `filled`, the game takes over. */
export function stepParty(party: Party, event: GameEvent, script: Script, context: Context): PartyStep | Refusal {
  const step =
    party.phase === 'lobby' ? inLobby(party, event, script, context) : whileAsking(party, event, script, context);
  if ('refusal' in step || step.party.phase !== 'abandoned') return step;
  const text = ['Everyone has left ', bold(script.title), ' with less than half of it answered, so the game is over.'];
  return { ...step, posts: [{ text }] };
}

function inLobby(party: Party, event: GameEvent, script: Script, context: Context): PartyStep | Refusal {
  const step = stepLobby(party, event);
  return 'party' in step && step.party.phase === 'asking' ? new Round(party, script, context).deal() : step;
}

/** The lobby alone, for a game that does not go on to prompts. Start makes the phase `asking`, and asks nothing. */
export function stepLobby(party: Party, event: GameEvent): PartyStep | Refusal {
  if (event.type === 'deadline') return { party: { ...party, phase: 'expired' } };
  if (event.type === 'leave') return leaveLobby(party, event.player);
  if (event.type === 'words') return NOT_YOUR_TURN;
  switch (event.choice) {
    case 'join': {
      const joined = join(party, event.player);
      return 'refusal' in joined ? joined : { party: joined };
    }
    case 'leave':
      return seatOf(party, event.player.id) ? leaveLobby(party, event.player.id) : notPlaying();
    case 'start':
      if (!mayLead(party, event)) return refuse('Only the host or a moderator can start the game.');
      if (party.seats.length < party.fewest)
        return refuse(`This game needs ${counted(party.fewest, 'player')}. Ask someone to press Join.`);
      return { party: { ...party, phase: 'asking' } };
    case 'cancel':
      return mayLead(party, event)
        ? { party: { ...party, phase: 'cancelled' } }
        : refuse('Only the host or a moderator can cancel the game.');
    default:
      return refuse('The game has not started yet.');
  }
}

function leaveLobby(party: Party, player: string): PartyStep {
  const left = withoutPlayer(party, player);
  return { party: left.seats.length > 0 ? left : { ...left, phase: 'cancelled' } };
}

function whileAsking(party: Party, event: GameEvent, script: Script, context: Context): PartyStep | Refusal {
  const round = (from = party): Round => new Round(from, script, context);
  if (event.type === 'deadline') return round().tick().deal();
  if (event.type === 'leave') return round().leave(event.player).deal();
  const turn = party.turns.find(({ prompt, player }) => prompt === event.prompt && player === event.player.id);
  if (event.type === 'words')
    return turn
      ? round()
          .answer(turn, event.player, event.words[0] ?? '')
          .deal()
      : correct(party, event);
  switch (event.choice) {
    case 'choose':
      return turn ? round().choose(turn, event.player).deal() : NOT_YOUR_TURN;
    case 'pass':
      return turn ? round().pass(turn, 'passed').deal() : NOT_YOUR_TURN;
    case 'join': {
      const joined = join(party, event.player);
      return 'refusal' in joined ? joined : round(joined).deal();
    }
    case 'leave':
      return seatOf(party, event.player.id) ? round().leave(event.player.id).deal() : notPlaying();
    case 'skip':
      return skip(party, event, round());
    default:
      return refuse('The game has already started.');
  }
}

/** Where several players are being asked, the one who has had longest is skipped. */
function skip(party: Party, event: Choice, round: Round): PartyStep | Refusal {
  if (!mayLead(party, event)) return refuse('Only the host or a moderator can skip a turn.');
  const [slowest] = party.turns;
  return slowest ? round.pass(slowest, 'skipped').deal() : NOT_YOUR_TURN;
}

function correct(party: Party, { prompt, player, words: [text = ''] }: Words): PartyStep | Refusal {
  const given = party.answers.find((answer) => answer.prompt === prompt && answer.by?.id === player.id);
  if (!given || prompt === undefined) return NOT_YOUR_TURN;
  const answers = party.answers.map((answer) => (answer === given ? { ...answer, text } : answer));
  return { party: { ...party, answers }, close: [{ id: prompt, reason: 'answered', words: text }] };
}

function join(party: Party, player: Player): Party | Refusal {
  if (seatOf(party, player.id)) return refuse('You are already in this game.');
  if (party.seats.length >= limits.players) return refuse(`This game is full: the limit is ${limits.players} players.`);
  return { ...party, seats: [...party.seats, { player, misses: 0 }] };
}

function notPlaying(): Refusal {
  return refuse('You are not in this game. Press Join to play.');
}
