// Compiled by .ci/exports, beside the export of ./odd.

import { evaluate, forKey } from "./rules.mjs";

export const share: number | bigint = evaluate("share", { x: "7/4" });
export const doubled: number | bigint = forKey("a").evaluate("marked", { which: "*/" }).doubled["?>"];
export const one: number | bigint = evaluate("dégâts", { seed: 1, exact: 2 }, 42n);
// @ts-expect-error: no such rule
evaluate("shares", { x: 1 });
// @ts-expect-error: no such input
evaluate("share", { x: 1, off: 2 });
// @ts-expect-error: x is missing
evaluate("share", { of: 2 });
// @ts-expect-error: no such value
evaluate("marked.picked", { which: "!" });
