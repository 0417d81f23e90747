import { type Refusal, refuse } from '../../games/contract.js';
import { bold, counted, listed, shortened } from '../../games/kit/text.js';
import { packsOn, type Shelved } from '../../games/madlib/shelf.js';
import { shelfOf } from '../../stories/shelf.js';
import { type Call, type Option, option, type Suggestion } from '../kit/index.js';

export function suggestionFor({ id, story }: Shelved): Suggestion {
  return { name: `${shortened(story.title, 50)} (${id}) · ${counted(story.blanks.length, 'blank')}`, value: id };
}

export function packOption(description: string): Option<string | undefined> {
  return option.text(description, { maxLength: 100, suggest: suggestPacks });
}

export function packNamed(shelf: Shelved[], wanted: string): string | Refusal {
  const pack = packsOn(shelf).find((name) => name.toLowerCase() === wanted.trim().toLowerCase());
  return pack ?? refuse(['There is no pack called ', bold(wanted), '. Try ', listed(packsOn(shelf), 'or'), '.']);
}

async function suggestPacks(call: Call, typed: string): Promise<Suggestion[]> {
  const packs = packsOn(await shelfOf(call)).filter((pack) => pack.toLowerCase().includes(typed.trim().toLowerCase()));
  return packs.map((pack) => ({ name: pack, value: pack }));
}
