import type { Action, Result, RoomView, SentFile, Update } from '../protocol.js';
import { clearHistory, record } from './history.js';
import { showNewest } from './navigation.js';
import { draftIn, type Place, state, update } from './state.js';

type Unplaced<Each> = Each extends { channel: string } ? Omit<Each, 'player' | 'channel'> : never;

export function watchRoom(): void {
  const events = new EventSource('/events');
  events.onerror = () => update(state, { connected: false });
  events.onopen = clearHistory;
  events.onmessage = ({ data }) => {
    const news: Update = JSON.parse(data);
    const room = { ...state.room, ...news.room } as RoomView;
    record(news);
    // After a restart, the page itself may have been rebuilt.
    if (state.room && state.room.run !== room.run) location.reload();
    else update(state, { room, connected: true });
  };
}

export async function send(action: Action): Promise<Result> {
  try {
    const headers = { 'content-type': 'application/json' };
    return await (await fetch('/act', { method: 'POST', headers, body: JSON.stringify(action) })).json();
  } catch {
    return { problem: 'Parlor is not running. Start it again in your terminal.' };
  }
}

/** The view follows a reply to the action, however far up the control was. */
export async function sendFrom({ player, channel }: Place, action: Unplaced<Action>): Promise<Result> {
  const result = await send({ ...action, player: player.id, channel: channel.id });
  if (result.replied) showNewest(channel.id);
  return result;
}

/** Acts, and shows the form or the problem that comes of it. Resolves to whether it worked. */
export async function act(place: Place, action: Unplaced<Action>): Promise<boolean> {
  const { problem, form } = await sendFrom(place, action);
  if (form) state.form = { ...form, place };
  update(draftIn(place), { problem });
  return problem === undefined;
}

export function encodeFile(file: File): Promise<SentFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split('base64,')[1] ?? '' });
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Attach it again.`));
    reader.readAsDataURL(file);
  });
}
