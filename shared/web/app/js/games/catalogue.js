// The games that the server offers, from `/api/rules`.

import { call } from "../lib/api.js";

/** @returns {Promise<Rules[]>} */
export const catalogue = async () => (await call("rules", {})).games;

/** @param {Kind} kind */
export const rulesOf = async (kind) => (await catalogue()).find(({ name }) => name === kind);
