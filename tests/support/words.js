// Lets a test that is written in English find things in another language.
import { readFileSync } from "node:fs";

const read = (tag) => JSON.parse(readFileSync(`locales/${tag}.json`, "utf8"));
const ENGLISH = read("en");

const stem = (key) => key.replace(/_(one|few|many|other)$/, "");
const pattern = (sentence) =>
  sentence.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/{{\w+}}/g, ".+");

export class Words {
  constructor(tag) {
    this.tag = tag;
    this.sentences = read(tag);
  }

  /** Matches text that holds one of those sentences, with any arguments. */
  of(...keys) {
    const own = Object.entries(this.sentences).filter(([key]) => keys.includes(stem(key)));
    if (own.length === 0) throw new Error(`no sentence is called ${keys}`);
    return new RegExp(own.map(([, sentence]) => pattern(sentence)).join("|"));
  }

  /** The translation of an English name, for `getByRole`. With `end` empty, more may follow. */
  name(english, end = "$") {
    if (this.tag === "en") return english;
    const keys = Object.keys(ENGLISH).filter((key) => ENGLISH[key] === english);
    return new RegExp(`^(${this.of(...keys).source})${end}`);
  }
}
