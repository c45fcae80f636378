import { knownGuest, renewCookie } from './connection/guest';
import './ui/styles/theme.css';
import './ui/styles/base.css';
import './ui/styles/layout.css';
import { render } from 'preact';
import { App } from './app/App';
import { loadVisitorsLanguage } from './i18n/texts';
import { followOtherTabs, keepFor } from './state/guestStorage';
import { listsInBrowser, upgradeStorage } from './state/upgrade';
import { ignoreStrayDoubleTaps } from './ui/device/doubleTaps';

upgradeStorage();
const guest = knownGuest();
if (guest) void keepFor(guest.id);
followOtherTabs();
renewCookie();
ignoreStrayDoubleTaps();
void loadVisitorsLanguage().then(() =>
  render(<App />, document.getElementById('app') ?? document.body),
);
// At once, so that they are there when the teacher opens another device. The Teach page reports a failure.
if (listsInBrowser.read().length > 0)
  import('./teach/browserLists').then((lists) => lists.loadAndMoveLists()).catch(() => undefined);
