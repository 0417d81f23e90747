/** What someone wants who types something other than an answer. */
export type Chat = 'help' | 'way out' | 'leave' | 'nothing';

const anyOf = (phrases: string): RegExp =>
  new RegExp(
    `^(?:${phrases
      .trim()
      .split(/\s*[,\n]\s*/)
      .join('|')})$`,
  );

const PHRASES: [Chat, RegExp][] = [
  [
    'help',
    anyOf(`(?:i )?need (?:help|a hint|an example), help(?: me)?, halp, hints?, examples?, (?:more|another|other) examples?
      (?:give me|gimme) (?:a hint|an example|examples|ideas), explain, info, huh, eh, w+h?[au]+t+, wh[oy], how, wdym, wtf, like what
      such as, come again, (?:im|i am) (?:confused|lost), i dont (?:get it|understand)(?: .+)?, no idea what .+
      (?:idk|i dont know|dunno|not sure|i forg[eo]t) (?:what|how|which) .+`),
  ],
  [
    'way out',
    anyOf(`i ?d+k+, idc, (?:i )?dunno, (?:i )?(?:dont|do not) (?:know|care)(?: any| one)?, (?:i have |ive got )?no (?:idea|clue)
      (?:im )?not sure, (?:im )?stuck, (?:i )?cant think(?: of (?:any|one|anything))?, i give up, i got nothing
      (?:i |ill )?pass, skip(?: me| it| this| this one| my turn)?, next, (?:you|u) (?:choose|pick|decide)
      (?:choose|pick)(?: one)? for me, surprise me, random, anything, whatever`),
  ],
  [
    'leave',
    anyOf(
      'stop, quit, leave, cancel, exit, unsubscribe, im out, (?:let me|i want to|i wanna) (?:leave|quit|stop), gtg, g2g, i quit',
    ),
  ],
  [
    'nothing',
    anyOf(`l+o+l+[zs]?, (?:lo)+l, lmf?a+o+, rofl, a?(?:h[ae]){2}[hae]*, xd, omg, o?k+, okay, okey dokey, alright, sure, y[ae]s+, yeah?, yep, yup
      no+, nope, nah, h+m+, u+[hm]+, e+r+m*, oh+, ugh, oo+ps, sorry, sry, my bad, thanks?, thank you, thx, ty, np, gg, done, ready, got it
      hi+, hey+, hello+, yo, bye, brb, afk, wait, hold on, hang on, (?:one|1|just a|gimme a|give me a|wait a) (?:sec|second|min|minute|moment)
      (?:let me|lemme) think, (?:im )?thinking, (?:im )?back, im here, nvm, never ?mind, good one, this is (?:fun|hard)`),
  ],
];

/** A question mark alone may be an unsure answer, so a question also has to open as one. */
const OPENS_A_QUESTION =
  /^(?:(?:what|who|why|how|when|where|which)s?|(?:is|are|am|was|does|do|did|can|could|should|would|will|has|have)(?:nt)?|like) \S/;
const PLAINLY_A_QUESTION =
  /^(?:what(?:s| is| are| does| do| kind| counts)|whose (?:turn|go)|how (?:do|does|long|many)|(?:can|could|do|should) (?:i|you|u|it)|(?:is|does) (?:it|this|that)) \S/;
/** Asked of the game, and so no song or catchphrase. */
const ABOUT_THE_GAME =
  /^what(?:s| is) (?:an? \S+(?: \S+)?|this|that)$|\b(?:you mean|that mean|this mean|do i do|i type|i say|an example|my turn|count as)\b/;

/** By label, the phrases above that are fair answers after all. */
const FAIR: [label: RegExp, answers: RegExp][] = [
  [
    /^(?!.*\b(?:past|ing|ed|ends?|ending)\b).*\b(?:verb|action|command|chore|way to move)\b/,
    anyOf(
      'help, hint, explain, pass, skip, stop, quit, leave, cancel, exit, unsubscribe, wait, hold on, hang on, thank, give up',
    ),
  ],
  [/\b(?:ing|gerund|hobby|activity)\b/, anyOf('thinking')],
  [/\b(?:past|participle)\b/, anyOf('quit, done, stuck')],
  [
    /\b(?:adj|adjective|mood|feeling|emotion|describing)\b/,
    anyOf('random, next, stuck, ok, okay, alright, sure, sorry, done, ready'),
  ],
  [/\b(?:body|direction|adverb|preposition)\b/, anyOf('back, next')],
  [/\b(?:letter|initial)\b/, anyOf('k')],
  [/\b(?:time|duration)\b/, anyOf('(?:one|1) (?:sec|second|min|minute|moment)')],
  [/\b(?:pronoun)\b/, anyOf('anything, whatever, who, what')],
  [/\bname\b/, anyOf('skip, ty')],
];
/** Labels that ask for something said, written or sung, which may well sound like chat. */
const SPEECH =
  /\b(?:exclamation|interjection|shout|cry|cheer|(?:catch)?phrase|saying|sentence|quote|motto|slogan|advice|excuse|reply|greeting|farewell|noise|sound|(?:silly|any|funny|random|magic|nonsense|up) word|password|username|nickname|song|title|movie|film|book|question|riddle|say|said)\b/;
const NO_ANSWER_EVEN_THEN = anyOf(
  'i ?d+k+, i dont know, no idea, pass, skip.*, hints?, .*examples?, wdym, .+ for me, (?:you|u) (?:choose|pick), .*cant think.*',
);

const plainly = (text: string): string =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Laughter, hesitation and manners around a phrase change nothing: "um idk lol", "skip please". */
const bare = (text: string): string =>
  text
    .replace(/^(?:(?:u+[hm]+|h+m+|oh|ok|so|wait|sorry|lol|please) )+/, '')
    .replace(/(?: (?:lol|lmao|haha|sorry|please|pls|plz|tbh))+$/, '');

/** As in "an adverb?" for Adverb. */
const isEcho = (typed: string, text: string, label: string): boolean =>
  typed.trim().endsWith('?') && text.replace(/^an? /, '') === label;

/** What a player wants, if what they typed for a blank with this label is most likely not their answer. */
export function chatIn(typed: string, label: string): Chat | undefined {
  const text = bare(plainly(typed));
  if (text === '') return /^[\s.!]*[?？¿❓🤔][\s?!.？❓🤔]*$/u.test(typed) ? 'help' : undefined;
  const asks = plainly(label);
  if (isEcho(typed, text, asks)) return 'help';
  if (/^\/[a-z]+ [a-z]/i.test(typed.trim())) return 'way out';
  if (FAIR.some(([labels, answers]) => labels.test(asks) && answers.test(text))) return undefined;
  const isQuestion = PLAINLY_A_QUESTION.test(text) || (/\?\W*$/.test(typed) && OPENS_A_QUESTION.test(text));
  const [chat] = PHRASES.find(([, phrases]) => phrases.test(text)) ?? [isQuestion ? ('help' as const) : undefined];
  if (!SPEECH.test(asks)) return chat;
  if (isQuestion) return !/\b(?:question|riddle)\b/.test(asks) && ABOUT_THE_GAME.test(text) ? 'help' : undefined;
  return NO_ANSWER_EVEN_THEN.test(text) ? chat : undefined;
}
