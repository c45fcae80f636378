import type { OverviewProps } from '../props';
import { LazyScene, loadScene } from './scene/LazyScene';
import type { Script } from './scene/script';
import { BridgeStaging } from './scene/staging';
import type { BridgeState } from './state';

/** The parts of a mode that play its script on the bridge. */
export function stagedBy(script: Script) {
  return {
    Overview: (props: OverviewProps<BridgeState>) => <LazyScene {...props} script={script} />,
    staging: {
      preload: loadScene,
      start: (viewer: string | undefined, replaying: boolean) =>
        new BridgeStaging(script, viewer, replaying),
    },
  };
}
