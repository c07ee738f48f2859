// What the browsers in `.browserslistrc` support, by MDN's data.
import { createRequire } from "node:module";

import { oldest } from "./lower.js";

export const { api, javascript, webassembly } = createRequire(import.meta.url)(
  "@mdn/browser-compat-data",
);

/** MDN's name for each browser, and Browserslist's. */
const BROWSERS = {
  chrome: "chrome",
  firefox: "firefox",
  safari: "safari",
  safari_ios: "ios_saf",
  samsunginternet_android: "samsung",
};

/** The browsers whose oldest version lacks a feature, or has it only under another name. */
export function browsersLacking(feature) {
  return Object.keys(BROWSERS).filter((browser) => {
    const reaches = (version) =>
      version && parseFloat(version.replace("≤", "")) <= oldest(BROWSERS[browser]);
    const serves = ({ version_added, version_removed, flags, prefix, alternative_name }) =>
      reaches(version_added) && !reaches(version_removed) && !flags && !alternative_name && !prefix;
    return ![feature.__compat.support[browser]].flat().some(serves);
  });
}
