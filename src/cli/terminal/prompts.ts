import type { Prompt } from '../../games/contract.js';
import type { MemoryRunner } from '../../games/memory-runner.js';
import { choose, showRefusal, type Terminal, you } from './terminal.js';

/**
 * Asks until the prompt is answered. Only someone at a keyboard is asked whether they meant what looks like chat: piped
 * answers are taken as they come. An empty line lets the game choose if `mayChoose`, or after such a question.
 */
export async function answerPrompt<State, Options>(
  terminal: Terminal,
  runner: MemoryRunner<State, Options>,
  { id }: Prompt,
  { question, mayChoose = false }: { question: string; mayChoose?: boolean },
): Promise<void> {
  let doubted: string | undefined;
  for (;;) {
    const typed = await terminal.ask(question);
    const mayBeChat = process.stdin.isTTY && typed !== doubted;
    const outcome = runner.play(
      typed === '' && (mayChoose || doubted !== undefined)
        ? choose('choose', id)
        : { type: 'words', player: you, prompt: id, words: [typed], mayBeChat },
    );
    if (!('refusal' in outcome)) return;
    showRefusal(outcome);
    if (!outcome.chat) continue;
    doubted = typed;
    console.error('Type it again to use it anyway, press Enter to let me choose, or press Ctrl-C to stop.');
  }
}
