import { expect, test } from 'vitest';
import { routeDm } from '../../src/engine/input/dm-router.js';
import { secondThought } from '../../src/engine/input/second-thoughts.js';

// The DM's id is 50, so a prompt whose message is lower came before it.
const base = { closed: null, message: null, answerMessage: null, unreadSince: null, inFlight: false };
const prompts = {
  open: { message: '10' },
  other: { message: '20' },
  later: { message: '90' },
  queued: {},
  sending: { inFlight: true },
  unread: { message: '10', unreadSince: 1 },
  answeredByIt: { message: '10', closed: 'answered', answerMessage: '50' },
  answered: { message: '30', closed: 'answered', answerMessage: '40' },
  late: { message: '30', closed: 'late' },
};

test.each([
  ['no prompt', {}, '', { to: 'stray', later: [] }],
  ['one prompt', {}, 'open', { to: 'answer', prompt: 'open' }],
  ['two prompts', {}, 'open other', { to: 'ambiguous', prompts: ['open', 'other'] }],
  ['a reply to one of two', { replyTo: '20' }, 'open other', { to: 'answer', prompt: 'other' }],
  ['a reply to something else', { replyTo: '33' }, 'open', { to: 'answer', prompt: 'open' }],
  ['a reply to a missed prompt', { replyTo: '30' }, 'open late', { to: 'stray', repliedTo: 'late', later: [] }],
  ['a reply to an answered prompt', { replyTo: '30' }, 'answered', { to: 'stray', repliedTo: 'answered', later: [] }],
  ['a prompt that came after it', {}, 'later', { to: 'stray', later: ['later'] }],
  ['one prompt before it and one after', {}, 'open later', { to: 'answer', prompt: 'open' }],
  ['a prompt that has not been sent', {}, 'queued', { to: 'stray', later: ['queued'] }],
  ['a prompt on its way', {}, 'open sending', { to: 'wait', for: 'prompt' }],
  ['older DMs unread', {}, 'unread', { to: 'wait', for: 'history' }],
  ['older DMs unread, read in order', { fromHistory: true }, 'unread', { to: 'answer', prompt: 'unread' }],
  ['a replay of a refused message', { seen: true }, 'open', { to: 'nothing' }],
  ['a replay of an answer', {}, 'answeredByIt other', { to: 'nothing' }],
  ['an edit of an answer', { edited: true }, 'answeredByIt other', { to: 'correction', prompt: 'answeredByIt' }],
  ['the same edit again', { edited: true, seen: true }, 'answeredByIt', { to: 'nothing' }],
  ['an edit, with DMs unread', { edited: true }, 'answeredByIt unread', { to: 'correction', prompt: 'answeredByIt' }],
  ['an edit of a refused message', { edited: true }, 'open', { to: 'answer', prompt: 'open' }],
  ['an edit of chat from before the prompt', { edited: true }, 'later', { to: 'stray', later: ['later'] }],
])('%s', (_, dm, names, expected) => {
  const theirs = names.split(' ').flatMap((name) => (name ? { ...base, ...prompts[name], name } : []));
  const route = routeDm({ id: '50', edited: false, seen: false, fromHistory: false, ...dm }, theirs);
  expect(JSON.parse(JSON.stringify(route, (_, value) => value?.name ?? value))).toEqual(expected);
});

test.each([
  ['oh sorry, lederhosen', 'lederhosen'],
  ['Oops I meant a tuba', 'a tuba'],
  ['no wait hats', 'hats'],
  ['Actually, make that no pants', 'no pants'],
  ['sorry! hats instead', 'hats'],
  ['*hats', 'hats'],
  ['hats*', 'hats'],
  ['*burps*', undefined],
  ['wait tables', undefined],
  ['sorry excuse', undefined],
  ['make it rain', undefined],
  ['Oh no, my pants', undefined],
  ['Sorry!', undefined],
  ['umbrella', undefined],
])('the second thought in %j is %j', (typed, words) => expect(secondThought(typed)).toBe(words));
