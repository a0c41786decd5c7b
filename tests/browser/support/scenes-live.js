// The live views that come before any connection. live-access.test.js has those that need a relay.

import { expect } from "@playwright/test";

const INVITATION = `#live/${"a".repeat(26)}/${"a".repeat(52)}`;

const shown = (selector) => (page) => expect(page.locator(selector)).toBeVisible();

export const liveScenes = () => ({
  "live, inviting": ["#live", shown(".live-footer")],
  "live, invited": [INVITATION, shown(".live-form button:not(.primary)")],
  "live, damaged": ["#live/a", shown(".error")],
});
