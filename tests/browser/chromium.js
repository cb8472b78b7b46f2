import { chromium } from "playwright-core";

/** Each profile would load the address bar's pop-ups, at twice a page's cost. The rest call out. */
const UNUSED_FEATURES = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "AimEnabled",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
];

export const launchChromium = (options) =>
  chromium.launch({
    ...options,
    executablePath: process.env.CHROMIUM,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      `--disable-features=${UNUSED_FEATURES}`,
    ],
  });
