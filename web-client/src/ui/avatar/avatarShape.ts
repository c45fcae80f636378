const COLOURS = [
  '#ff8a7a',
  '#6cc4ff',
  '#ffd25e',
  '#b9a4ff',
  '#6fe0b4',
  '#ff9fd6',
  '#c3e364',
  '#ffb066',
  '#8fe6ee',
];
const BODIES = [
  'M9 5h14a6 6 0 016 6v12a6 6 0 01-6 6H9a6 6 0 01-6-6V11a6 6 0 016-6',
  'M16 4a13 12.5 0 100 25 13 12.5 0 000-25',
  'M3 6c0-3 2-3 4-2l4 3h10l4-3c2-1 4-1 4 2v15c0 5-4 8-8 8H11c-4 0-8-3-8-8z',
  'M16 3c8 0 13 7 13 15v7a4 4 0 01-4 4H7a4 4 0 01-4-4v-7C3 10 8 3 16 3',
];
/** The looks repeat after this many. */
export const LOOKS = COLOURS.length * BODIES.length;
const BOT =
  'M7 9h8V6a2.5 2.5 0 112 0v3h8a4 4 0 014 4v12a4 4 0 01-4 4H7a4 4 0 01-4-4V13a4 4 0 014-4';
const MOUTHS = {
  calm: 'M14 22.5q2.5 2 5 0',
  glad: 'M12.5 21.5q4 5 8 0z',
  hurt: 'M14 24q2.5-2.5 5 0',
};

export interface AvatarProps {
  /** Picks both colour and shape, so neighbours differ without colour too. */
  look: number;
  bot?: boolean;
  mood?: keyof typeof MOUTHS;
}

/** An avatar's paths on a grid of 32, and its colour. */
export function avatarShape({ look, bot, mood = 'calm' }: AvatarProps) {
  return {
    colour: COLOURS[look % COLOURS.length] ?? 'grey',
    feet: 'M11 28v2.5M21 28v2.5',
    body: (bot ? BOT : BODIES[look % BODIES.length]) ?? BOT,
    eyes: bot ? 'M10 17h3M20 17h3' : 'M12 15.5v2M21 15.5v2',
    mouth: MOUTHS[mood],
  };
}
