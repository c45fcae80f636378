import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../../i18n/texts';
import { preferences } from '../../../state/preferences';
import { useStore } from '../../../state/store';
import { announce } from '../../../ui/announcer';
import { classes } from '../../../ui/classes';
import { useMediaQuery } from '../../../ui/hooks';
import { SoundSwitch } from '../../../ui/SoundSwitch';
import type { OverviewProps, Racer } from '../../props';
import type { Lane } from '../lanes';
import type { BridgeState } from '../state';
import { type Cast, castOf } from './cast';
import { giveFeedback } from './feedback';
import { Renderer } from './renderer';
import { Strip } from './Strip';
import type { Caption, Script } from './script';

import { stepsBetween } from './steps';
import './scene.css';

export interface SceneProps extends OverviewProps<BridgeState> {
  script: Script;
  /** Makes the two panels ahead of the viewer's walker tappable. */
  onStep?(lane: Lane): void;
  /** The far bank and its podium, with nothing drawn over the picture. */
  finale?: boolean;
}

function useRenderer() {
  const picture = useRef<HTMLDivElement>(null);
  const renderer = useRef<Renderer | undefined>(undefined);
  const { theme } = useStore(preferences);
  const darkDevice = useMediaQuery('(prefers-color-scheme: dark)');
  const still = useMediaQuery('(prefers-reduced-motion: reduce)');
  const you = t('bridge.you');
  const dark = theme === 'auto' ? darkDevice : theme === 'dark';
  useLayoutEffect(() => {
    if (picture.current) renderer.current = new Renderer(picture.current);
    return () => renderer.current?.dispose();
  }, []);
  useLayoutEffect(() => renderer.current?.setStyle({ dark, still, you }), [dark, still, you]);
  return { picture, renderer };
}

/** The bridge and everybody on it: in a picture, in sound, and in words for a screen reader. */
export function Scene({ racers, round, script, onStep, finale, followed }: SceneProps) {
  const { picture, renderer } = useRenderer();
  const last = useRef<{ racers: Racer<BridgeState>[]; cast: Cast } | undefined>(undefined);
  const overlay = useRef<HTMLDivElement>(null);
  const [caption, setCaption] = useState<Caption>();
  const cast = useMemo(
    () => castOf(racers, round, script, { finale, followed }),
    [racers, round, script, finale, followed],
  );
  const own = racers.find(({ me }) => me);

  useLayoutEffect(() => {
    const before = last.current ?? { racers, cast };
    last.current = { racers, cast };
    const steps = stepsBetween(before.racers, racers, script.resultOf);
    renderer.current?.show(cast, steps, onStep && own && own.board.moves.length + 1);
    // A caption names a panel, so it goes when the walk does.
    if (
      cast.panels.every(({ U, D }) => U === 'unknown' && D === 'unknown') &&
      !cast.tense &&
      !steps.length
    )
      setCaption(undefined);
    if (steps.length === 0) return;
    const news =
      cast.together && racers.length > 1 ? script.captionOf(steps, { racers, round }) : undefined;
    setCaption(news);
    if (news) announce([news.headline, news.detail].filter(Boolean).join(' '));
    for (const line of script.speechOf(steps, { racers, round })) announce(line);
    giveFeedback(
      steps,
      cast,
      before.cast,
      script.suspenseMillis(round.settings, racers.length, Boolean(own)),
    );
  }, [racers, round, onStep, followed]);

  useLayoutEffect(() => {
    if (overlay.current) renderer.current?.keepClearOf(overlay.current);
  }, [caption]);

  return (
    <div class={classes('scene', cast.tense && 'tense')}>
      <div
        ref={picture}
        class="scene-picture"
        aria-hidden="true"
        onClick={({ offsetX, offsetY }) => {
          const lane = renderer.current?.laneAt(offsetX, offsetY);
          if (lane) onStep?.(lane);
        }}
      />
      {!finale && (
        <div ref={overlay} class="scene-overlay">
          <Strip cast={cast} />
          {caption && (
            <p key={caption.headline} class="scene-caption">
              <b>{caption.headline}</b>
              {caption.detail && <span>{caption.detail}</span>}
            </p>
          )}
          <SoundSwitch />
        </div>
      )}
    </div>
  );
}
