import { findProgram } from './daemon';

/** A name for this machine that a browser doesn't trust as it trusts `localhost`. */
export const PLAIN_HOST = 'tilerace.test';

/** The headless shell opens a page for less than the whole browser does. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chrome',
];

/** Chromium reads only the last list, so this one repeats what Playwright's own needs off. */
const FEATURES_OFF = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'LensOverlay',
  'MediaRouter',
  'PaintHolding',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
  'PreconnectToSearch',
  // Each of these starts a renderer for every new window, and a test opens a window per guest.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
];

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? findProgram(...NAMES),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-proxy-server',
    `--disable-features=${FEATURES_OFF}`,
    // Every other name fails to resolve, so no test can leave this machine.
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1`,
  ],
};
