export const colours = {
  night: '#241c30',
  dusk: '#43305e',
  gold: '#f5b84b',
  paper: '#fffaf0',
  ink: '#2b2336',
  faint: '#756a82',
  rule: '#e6dcc8',
  panel: '#f7efdf',
  silver: '#d3d0dc',
  bronze: '#e2ad83',
};

export interface Style {
  size: number;
  weight?: 'bold';
  ink: string;
  /** The colour of a highlighter behind it. */
  marker?: string;
}

/** The first few hues are far apart, and those that follow fall between them. */
const HUES = [44, 160, 350, 258, 205, 90, 20, 305];

/** Greens glare at the saturation that suits the rest. */
const isGreen = (hue: number): boolean => hue > 60 && hue < 195;

/** Each player highlights in a colour of their own. The bot, at -1, uses a grey. */
export function pen(player: number): Pick<Style, 'ink' | 'marker' | 'weight'> {
  if (player < 0) return { weight: 'bold', ink: colours.ink, marker: '#eae4da' };
  const round = Math.floor(player / HUES.length);
  const hue = (HUES[player % HUES.length] ?? 0) + round * 11;
  const marker = `hsl(${hue}, ${isGreen(hue) ? 55 : 90}%, ${round % 2 === 0 ? 84 : 76}%)`;
  return { weight: 'bold', ink: `hsl(${hue}, 60%, 16%)`, marker };
}

/** How far a highlighter reaches past each end of its words. */
export const paddingOf = ({ marker, size }: Style): number => (marker ? size * 0.22 : 0);
