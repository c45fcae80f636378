import { type AvatarProps, avatarShape, LOOKS } from '../../../../ui/avatar/avatarShape';
import { INK, once, type Pen, stamp } from './paint';

export type Mood = NonNullable<AvatarProps['mood']> | 'scared';

/** The side of a sprite in the avatar's own units, and how far down it the feet are. */
const SIDE = 36;
export const FEET = 34 / SIDE;
/** A canvas shrinks a picture well only by about half, so there are two sizes. */
const PIXELS = { small: 56, large: 128 };
const MOODS: Mood[] = ['calm', 'scared', 'glad', 'hurt'];

type Shape = ReturnType<typeof avatarShape>;

function paint(pen: Pen, shape: Shape, scared: boolean): void {
  pen.scale(pen.canvas.width / SIDE, pen.canvas.width / SIDE);
  pen.translate(2, 2);
  pen.strokeStyle = INK;
  const stroke = (path: string, width: number) => {
    pen.lineWidth = width;
    pen.stroke(new Path2D(path));
  };
  const fill = (path: string, colour: string | CanvasGradient) => {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
  };
  const light = pen.createLinearGradient(22, 2, 12, 30);
  light.addColorStop(0, '#ffffff70');
  light.addColorStop(0.45, '#ffffff00');
  light.addColorStop(0.7, `${INK}00`);
  light.addColorStop(1, `${INK}40`);
  stroke(shape.feet, 3.5);
  fill(shape.body, shape.colour);
  fill(shape.body, light);
  stroke(`${shape.body}z`, 1.5);
  if (scared) {
    const ring = (x: number, y: number, r: number) => `M${x} ${y - r}a${r} ${r} 0 100.01 0z`;
    const eyes = ring(11.5, 16, 3.4) + ring(21.5, 16, 3.4);
    fill(eyes, '#fff');
    stroke(eyes, 1);
    fill(ring(11.5, 17, 1.4) + ring(21.5, 17, 1.4) + ring(16.5, 23.5, 2), INK);
  } else {
    stroke(shape.eyes, 3);
    stroke(shape.mouth, 1.6);
  }
}

/** One avatar in every mood and size, each drawn when it is first wanted. */
type Sheet = Record<Mood, Record<keyof typeof PIXELS, () => ImageBitmap>>;

const sheets = new Map<string, Sheet>();
const unprepared: (() => ImageBitmap)[] = [];

function sheetFor({ look, bot }: AvatarProps): Sheet {
  const sprite = (mood: Mood, pixels: number) => {
    const shape = avatarShape({ look, bot, mood: mood === 'scared' ? 'hurt' : mood });
    const picture = once(() => stamp(pixels, (pen) => paint(pen, shape, mood === 'scared')));
    unprepared.push(picture);
    return picture;
  };
  const sizes = (mood: Mood) => ({
    small: sprite(mood, PIXELS.small),
    large: sprite(mood, PIXELS.large),
  });
  return Object.fromEntries(MOODS.map((mood) => [mood, sizes(mood)])) as Sheet;
}

/** A player's avatar as a picture, to be drawn `pixels` of the canvas high. */
export function spriteOf(who: AvatarProps, mood: Mood, pixels: number): ImageBitmap {
  const key = `${who.look % LOOKS} ${Boolean(who.bot)}`;
  const sheet = sheets.get(key) ?? sheetFor(who);
  sheets.set(key, sheet);
  return sheet[mood][pixels > PIXELS.small ? 'large' : 'small']();
}

/** Draws a few sprites ahead of need, so that a crowd that takes fright at once costs no frame. */
export function prepareSprites(): void {
  for (const sprite of unprepared.splice(0, 4)) sprite();
}
