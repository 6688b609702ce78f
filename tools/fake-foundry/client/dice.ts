import { assertKnownKeys } from "./strict-proxy.ts";

interface DieData {
  number: number;
  faces: number;
  results: { result: number; active: boolean }[];
}

export class Die {
  readonly data: DieData;

  constructor(data: DieData) {
    assertKnownKeys("a Die", data, ["number", "faces", "results"]);
    const { number, faces, results } = data;
    if (number > 999) throw new RangeError("A term may not have more than 999 dice");
    if (results.length !== number || results.some(({ result }) => result < 1 || result > faces)) {
      throw new RangeError(`These are not the results of ${number}d${faces}`);
    }
    this.data = data;
  }
}

export class Roll {
  formula = "";
  total = 0;
  terms: DieData[] = [];

  static fromTerms([die, ...others]: Die[]): Roll {
    if (!(die instanceof Die) || others.length > 0)
      throw new TypeError("The fake Foundry rolls one Die term");
    const { number, faces, results } = die.data;
    const total = results.reduce((sum, { result }) => sum + result, 0);
    return Object.assign(new Roll(), { formula: `${number}d${faces}`, total, terms: [die.data] });
  }
}
