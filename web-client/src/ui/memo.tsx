import { Component, type FunctionComponent } from 'preact';
import { language } from '../i18n/texts';

/** Redraws a component only when one of its props, or the language, has changed. */
export function memo<Props extends object>(Inner: FunctionComponent<Props>) {
  return class Memo extends Component<Props> {
    private language = language.value;

    override shouldComponentUpdate(next: Props): boolean {
      const names = Object.keys({ ...this.props, ...next }) as (keyof Props)[];
      const changed = names.some((name) => next[name] !== (this.props as Props)[name]);
      return changed || this.language !== language.value;
    }

    render(props: Props) {
      this.language = language.value;
      return <Inner {...props} />;
    }
  };
}
