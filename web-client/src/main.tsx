import { renewCookie } from './connection/guest';
import './ui/styles/theme.css';
import './ui/styles/base.css';
import './ui/styles/layout.css';
import { render } from 'preact';
import { App } from './app/App';
import { loadVisitorsLanguage } from './i18n/texts';
import { upgradeStorage } from './state/upgrade';
import { ignoreStrayDoubleTaps } from './ui/device/doubleTaps';

upgradeStorage();
renewCookie();
ignoreStrayDoubleTaps();
void loadVisitorsLanguage().then(() =>
  render(<App />, document.getElementById('app') ?? document.body),
);
