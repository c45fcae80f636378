import type { ComponentType } from 'preact';
import { loadLaterTexts } from '../i18n/texts';
import { useLoaded } from './hooks';

/** A component whose code and texts are fetched only when it is first drawn. A failure goes to the app's error page. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loadWithTexts = async () => (await Promise.all([load(), loadLaterTexts()]))[0];
  return (props: Props) => {
    const { value: Loaded, error } = useLoaded(loadWithTexts, []);
    if (error) throw error;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
