import { counted, type Text } from '../../games/kit/text.js';
import { championLine, type NightSummary } from '../../games/night/summary.js';
import { leadersOf } from '../../games/party/points.js';

const MOST_NAMED = 3;

export function sizeOfNight({ rounds, standings }: NightSummary): string {
  return `${counted(rounds, 'round')}, ${counted(standings.length, 'player')}`;
}

/** A crowd of champions is named in the standings only. */
export function headline(night: NightSummary): Text {
  const { length } = leadersOf(night.standings);
  return length > MOST_NAMED ? `🏆 ${length} players share the crown!` : championLine(night);
}
