import { renewCookie } from './connection/guest';
import './ui/theme.css';
import './ui/base.css';
import './ui/layout.css';
import { render } from 'preact';
import { App } from './app/App';
import { loadVisitorsLanguage } from './i18n/texts';
import { upgradeStorage } from './state/upgrade';
import { ignoreStrayDoubleTaps } from './ui/doubleTaps';

upgradeStorage();
renewCookie();
ignoreStrayDoubleTaps();
void loadVisitorsLanguage().then(() =>
  render(<App />, document.getElementById('app') ?? document.body),
);
