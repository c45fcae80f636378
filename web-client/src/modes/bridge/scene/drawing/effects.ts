import type { AvatarProps } from '../../../../ui/avatar/avatarShape';
import type { Place } from '../painter/camera';
import {
  clamp01,
  type Frame,
  GOLD,
  INK,
  lerp,
  line,
  once,
  type Pen,
  polygon,
  setFont,
  stamp,
  TURN,
} from './paint';
import { coin } from './pot';
import { spriteOf } from './sprites';

interface Effect {
  /** Whether it passes below the deck, and so is drawn before it. */
  below?: boolean;
  startsAt: number;
  millis: number;
  /** `share` runs from 0 to 1. */
  draw(frame: Frame, share: number): void;
}

/** Past this many, a new effect is left out: nobody would miss it, and the frame rate holds. */
const MOST_EFFECTS = 220;
const CONFETTI = [GOLD, '#ff8a7a', '#6cc4ff', '#6fe0b4', '#ff9fd6', '#ffffff'];

function spread(reach: number): number {
  return (Math.random() * 2 - 1) * reach;
}

function paintShare(pen: Pen, coins: number): void {
  const side = pen.canvas.width;
  setFont(pen, side / 4);
  Object.assign(pen, { strokeStyle: INK, lineWidth: side / 20, fillStyle: GOLD });
  pen.strokeText(`+${coins}`, side / 2, side / 2, side * 0.9);
  pen.fillText(`+${coins}`, side / 2, side / 2, side * 0.9);
}

/** All that flies, falls or flashes for a moment. Each is a function of time alone. */
export class Effects {
  private effects: Effect[] = [];

  /** Whether there is so much going on that what happens at the edges can be left out. */
  get crowded(): boolean {
    return this.effects.length > MOST_EFFECTS / 10;
  }

  get active(): boolean {
    return this.effects.length > 0;
  }

  draw(frame: Frame, below: boolean): void {
    this.effects = this.effects.filter(({ startsAt, millis }) => frame.now < startsAt + millis);
    for (const effect of this.effects) {
      if (Boolean(effect.below) !== below || frame.now < effect.startsAt) continue;
      effect.draw(frame, (frame.now - effect.startsAt) / effect.millis);
      frame.pen.globalAlpha = 1;
    }
  }

  shatter({ x, z }: Place, shards: number): void {
    this.ring({ x, z }, '#ffffff');
    for (let index = 0; index < shards; index++) {
      const [dx, dz, spin, phase] = [spread(0.42), spread(0.42), spread(14), spread(3)];
      const [size, toss] = [0.05 + Math.random() ** 2 * 0.17, Math.random() * 4];
      this.add(1300 + Math.random() * 700, index % 3 > 0, ({ pen, camera, palette }, share) => {
        const out = 1 + share * 2.4;
        const at = camera.project(x + dx * out, z + dz * out, toss * share - 15 * share * share);
        const flip = Math.cos(phase + spin * share * 1.3);
        const corners = [0, 2.5, 3.9].map((corner) => ({
          x: at.x + Math.cos(corner + phase + spin * share) * size * at.unit,
          y: at.y + Math.sin(corner + phase + spin * share) * size * at.unit * flip,
        }));
        pen.globalAlpha = clamp01((1 - share) * 3) * 0.9;
        polygon(pen, corners, Math.abs(flip) > 0.85 ? '#fff' : palette.glass);
      });
    }
  }

  /** A walker hangs for an instant, then tumbles away into the valley. */
  fall(who: AvatarProps, { x, z }: Place, size: number): void {
    const [spin, drift] = [spread(3) + 5, spread(0.9)];
    const [hang, millis] = [170, 1500 + spread(150)];
    const draw = ({ pen, camera, density }: Frame, share: number) => {
      const y = size / 2 - 13 * share ** 1.9;
      const at = camera.project(x + drift * share, z, y);
      const side = size * at.unit;
      pen.globalAlpha = clamp01((1 - share) * 5);
      for (const across of share > 0.1 ? [-0.3, 0, 0.3] : []) {
        const streak = [0.7, 1.6 - Math.abs(across)].map((up) => ({
          x: at.x + across * side,
          y: at.y - up * side,
        }));
        line(pen, streak, '#ffffff77', 1.5);
      }
      pen.save();
      pen.translate(at.x, at.y);
      pen.rotate(spin * share * share * Math.sign(drift));
      pen.drawImage(spriteOf(who, 'scared', side * density), -side / 2, -side / 2, side, side);
      pen.restore();
    };
    this.add(hang, false, (frame) => draw(frame, 0));
    this.add(millis, true, draw, hang);
  }

  /** A ripple over the deck, and sparks above it. */
  hold(place: Place): void {
    this.ring(place, '#c8ffe9');
    for (let index = 0; index < 10; index++) {
      const [dx, dz, rise] = [spread(0.5), spread(0.45), 0.4 + Math.random() * 0.7];
      this.add(750, false, ({ pen, camera }, share) => {
        const at = camera.project(place.x + dx, place.z + dz, rise * Math.sqrt(share));
        const reach = Math.sin(share * Math.PI) * at.unit * 0.08;
        const star = Array.from({ length: 8 }, (_, point) => ({
          x: at.x + Math.cos((point * TURN) / 8) * reach * (point % 2 ? 0.3 : 1),
          y: at.y + Math.sin((point * TURN) / 8) * reach * (point % 2 ? 0.3 : 1),
        }));
        polygon(pen, star, '#fff');
      });
    }
  }

  /** The pot bursts over those who won it, and their share rises from them. */
  payOut(pot: Place, to: Place, share: number): void {
    for (let index = 0; index < 14; index++) {
      const [dx, dz, arc] = [spread(0.3), spread(0.3), spread(0.7)];
      const fly = (frame: Frame, gone: number) => {
        const x = lerp(pot.x, to.x + dx, gone) + Math.sin(gone * Math.PI) * arc;
        const y = lerp(pot.y ?? 0, 0.3, gone * gone) + Math.sin(gone * Math.PI) * 0.45;
        const at = frame.camera.project(x, lerp(pot.z, to.z + dz, gone), y);
        coin(frame, at, at.unit * 0.075, 0.35 + Math.abs(Math.sin(gone * 9 + arc)) * 0.65);
      };
      this.add(560, false, fly, index * 32);
    }
    const words = once(() => stamp(256, (pen) => paintShare(pen, share)));
    const rise = ({ pen, camera }: Frame, gone: number) => {
      const at = camera.project(to.x + 0.98, to.z, Math.sqrt(gone) * 0.3);
      const side = camera.unit * 1.28;
      pen.globalAlpha = clamp01((1 - gone) * 4);
      pen.drawImage(words(), at.x - side / 2, at.y - side / 2, side, side);
    };
    this.add(1400, false, rise, 350);
  }

  confetti({ x, z }: Place, bursts: number, delay: number): void {
    for (let index = 0; index < bursts * 36; index++) {
      const burst = Math.floor(index / 36);
      const [dx, dz, up, phase] = [spread(1.7), spread(0.9), 1.3 + Math.random() * 1.5, spread(3)];
      const flutter = ({ pen, camera }: Frame, share: number) => {
        const out = 1 - (1 - share) ** 6;
        const sway = Math.sin(share * 12 + phase) * 0.06;
        const at = camera.project(
          x + dx * out + sway,
          z + dz * out,
          0.4 + up * (out - share * 0.9),
        );
        const side = at.unit * 0.07;
        pen.globalAlpha = clamp01((1 - share) * 5);
        pen.fillStyle = CONFETTI[index % CONFETTI.length] ?? GOLD;
        pen.fillRect(at.x, at.y, side, side * Math.sin(share * 24 + phase));
      };
      this.add(2400, false, flutter, delay + 200 + burst * 900);
    }
  }

  private ring({ x, z }: Place, colour: string): void {
    this.add(480, false, ({ pen, camera }, share) => {
      const at = camera.project(x, z);
      const radius = at.unit * (0.3 + Math.sqrt(share) * 0.65);
      pen.globalAlpha = 1 - share;
      pen.beginPath();
      pen.ellipse(at.x, at.y, radius, radius * 0.62, 0, 0, TURN);
      Object.assign(pen, { strokeStyle: colour, lineWidth: at.unit * 0.07 * (1 - share) });
      pen.stroke();
    });
  }

  private add(millis: number, below: boolean, draw: Effect['draw'], delay = 0): void {
    const effect = { startsAt: performance.now() + delay, millis, below, draw };
    if (this.effects.length < MOST_EFFECTS) this.effects.push(effect);
  }
}
