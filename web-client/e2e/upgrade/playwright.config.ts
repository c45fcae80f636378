import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig({
  testMatch: '*.upgrade.ts',
  outputDir: '../../test-results',
  timeout: 240_000,
  expect: base.expect,
  reporter: base.reporter,
  use: base.use,
});
