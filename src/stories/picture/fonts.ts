import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

const { resolve } = createRequire(import.meta.url);

function register(file: string, family: string, weight?: number): string {
  if (!GlobalFonts.registerFromPath(resolve(file), family, { weight }))
    throw new Error(`Cannot load the font ${file}.`);
  return family;
}

const TEXT = 'Parlor Text';
register('@expo-google-fonts/literata/400Regular/Literata_400Regular.ttf', TEXT, 400);
register('@expo-google-fonts/literata/700Bold/Literata_700Bold.ttf', TEXT, 700);

/** Noto Color Emoji comes cut into numbered parts. */
const EMOJI = Array.from({ length: 11 }, (_, part) =>
  register(`@infolektuell/noto-color-emoji/files/${part}.woff2`, `Parlor Emoji ${part}`),
);

const FAMILIES = [TEXT, ...EMOJI].map((family) => `"${family}"`).join(', ');

/** Draws Latin, Greek, Cyrillic and emoji anywhere. Other scripts need a font on the machine, or they are boxes. */
export function font(size: number, weight: 'normal' | 'bold' = 'normal'): string {
  return `${weight} ${size}px ${FAMILIES}`;
}
