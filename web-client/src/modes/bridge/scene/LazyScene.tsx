import { t } from '../../../i18n/texts';
import { outdated } from '../../../state/outdated';
import { Store, useStore } from '../../../state/store';
import type { SceneProps } from './Scene';
import './lazyScene.css';

const loaded = new Store<typeof import('./Scene') | 'failed' | undefined>(undefined);

export function loadScene(): void {
  import('./Scene').then(
    (module) => loaded.set(module),
    () => {
      loaded.set('failed');
      outdated.set(true);
    },
  );
}

/** The scene, whose code only the bridge's pages fetch. The controls work without it. */
export function LazyScene(props: SceneProps) {
  const module = useStore(loaded);
  if (!module) loadScene();
  if (typeof module === 'object') return <module.Scene {...props} />;
  return <div class="scene loading">{module && <p>{t('bridge.sceneFailed')}</p>}</div>;
}
