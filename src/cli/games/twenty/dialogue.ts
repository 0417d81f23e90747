import { checkAnswer } from '../../../games/kit/answer.js';
import { counted, plain } from '../../../games/kit/text.js';
import type { MemoryRunner } from '../../../games/memory-runner.js';
import { twenty } from '../../../games/twenty/game.js';
import { askedIn, firstGuess, type Options, QUESTIONS, type State } from '../../../games/twenty/state.js';
import { checkRoom } from '../../../games/twenty/teach.js';
import { animalName, knownAlready, questionOf, taughtName } from '../../../games/twenty/view.js';
import { yesOrNo } from '../../../games/twenty/wording.js';
import { UserError } from '../../../support/errors.js';
import { choose, runnerFor, showRefusal, type Terminal, you } from '../../terminal/terminal.js';
import type { SavedTree } from './saved-tree.js';

export async function playTwenty(terminal: Terminal, saved: SavedTree, options: Options): Promise<void> {
  terminal.say('Welcome to the game of Twenty Questions!');
  if (options.keepTrying) terminal.say('Answer yes, no, "not sure" or "back".');
  do {
    await saved.refresh();
    await new Round(terminal, saved, options).play();
  } while (await playsAgain(terminal));
  terminal.say('OK. Bye for now!');
}

async function playsAgain(terminal: Terminal): Promise<boolean> {
  for (;;) {
    const answer = yesOrNo((await terminal.read('Do you want to play again? ')) ?? 'no');
    if (answer !== undefined) return answer;
  }
}

class Round {
  readonly #runner: MemoryRunner<State, Options>;

  constructor(
    private readonly terminal: Terminal,
    private readonly saved: SavedTree,
    private readonly options: Options,
  ) {
    this.#runner = runnerFor(twenty, { knowledge: saved.knowledge });
  }

  async play(): Promise<void> {
    const { terminal, options } = this;
    const runner = this.#runner;
    terminal.say('Think of any item in the category "animal"...');
    terminal.say("OK, let's begin.");
    runner.start({ host: you, options });
    while (!runner.over) await this.#move(runner.state);
    const { stage } = runner.state;
    if (stage.name === 'found') terminal.say(`I got it in ${counted(askedIn(runner.state), 'question')}!`);
    if (stage.name === 'known') terminal.say(plain(knownAlready(stage, options)));
    if (stage.name === 'learned') await this.saved.save();
  }

  async #move(state: State): Promise<void> {
    const { stage } = state;
    if (stage.name === 'asking') {
      if (state.replanted) this.terminal.say('The tree file has changed, so I have more to ask.');
      return this.#choose(this.#choiceOf(await this.terminal.ask(`${questionOf(stage.ask, state)} `)));
    }
    const offer = `I have ${counted(QUESTIONS - askedIn(state), 'question')} left. Shall I keep trying? `;
    if (stage.name === 'missed' && stage.canGoOn && (await this.#yesOrNo(offer))) return this.#choose('more');
    return this.#teach(animalName(firstGuess(state)?.text ?? '', state));
  }

  #choiceOf(typed: string): string {
    const answer = yesOrNo(typed);
    if (answer !== undefined) return answer ? 'yes' : 'no';
    if (/^(?:not sure|unsure|maybe|\?)$/i.test(typed)) return 'unsure';
    return /^b(?:ack)?$/i.test(typed) ? 'back' : '';
  }

  /** A choice that the game refuses changes nothing, so its question is asked again. */
  #choose(choice: string): void {
    this.#runner.play(choose(`${choice}:${this.#runner.state.move}`));
  }

  async #teach(guess: string): Promise<void> {
    const runner = this.#runner;
    const typed = await this.#words('OK, you got me. What were you thinking of? ');
    runner.play({ type: 'words', player: you, form: 'animal', words: [typed] });
    if (runner.over) return;
    const full = checkRoom(this.saved.tree);
    if (full) throw new UserError(plain(full.refusal));
    const animal = taughtName(typed, this.options);
    this.terminal.say('Please help me to improve my knowledge!');
    while (runner.state.stage.name === 'missed') {
      const question = await this.#words(
        `What question could I have asked to distinguish between "${guess}" and "${animal}"? `,
      );
      const answer = await this.#yesOrNo(`For "${animal}", is the answer to the question "${question}" YES or NO? `);
      await this.saved.refresh();
      const words = [typed, question, answer ? 'yes' : 'no'];
      const outcome = runner.play({ type: 'words', player: you, form: 'lesson', words });
      showRefusal(outcome);
    }
  }

  async #words(question: string): Promise<string> {
    for (;;) {
      const checked = checkAnswer(await this.terminal.ask(question));
      if ('answer' in checked) return checked.answer;
      console.error(checked.problem);
    }
  }

  async #yesOrNo(question: string): Promise<boolean> {
    for (;;) {
      const answer = yesOrNo(await this.terminal.ask(question));
      if (answer !== undefined) return answer;
    }
  }
}
