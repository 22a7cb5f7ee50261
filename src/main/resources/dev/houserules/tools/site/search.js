// Finds the rules that a player means, from words as players type them.

/** What a word is worth in a rule's title, its name, its topic, its terms and its prose. */
const PLACE_WEIGHTS = [16, 6, 5, 4, 2];
const [NO_MATCH, INSIDE, SAME_START, SAME_WORD] = [0, 1, 2, 3];

/** Shorter words are inside too many others. */
const SHORTEST_PART = 4;

/**
 * Without accents, ligatures, punctuation or the marks of a plural.
 * @param {string} text
 */
function searchWords(text) {
  return folded(text.normalize("NFKC"))
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae")
    .split(/[^\p{L}\p{N}]+|ʼ/u)
    .filter(Boolean)
    .map((word) => word.replace(/(?<=..)ies$/, "y").replace(/(?<=...)[sx]$/, ""));
}

/**
 * Words that differ only in their last letters, as "removal" and "removed" do, count as the same start.
 * @param {string} typed
 * @param {string} word
 */
function likeness(typed, word) {
  if (word === typed) return SAME_WORD;
  const stem = typed.slice(0, Math.max(typed.length - 2, SHORTEST_PART + 1));
  if (word.startsWith(stem) || (word.length >= SHORTEST_PART && typed === `${word}e`)) return SAME_START;
  return typed.length >= SHORTEST_PART && word.includes(typed) ? INSIDE : NO_MATCH;
}

/** @type {WeakMap<Entry, string[][]>} */
const wordsByPlace = new WeakMap();

/**
 * @param {Entry} entry
 * @param {Topic} topic
 */
function placesOf(entry, topic) {
  const texts = [entry.title, entry.name, `${topic.title} ${entry.badge}`, entry.terms, entry.prose];
  if (!wordsByPlace.has(entry)) wordsByPlace.set(entry, texts.map(searchWords));
  return present(wordsByPlace.get(entry));
}

/**
 * What one typed word is worth to each rule: its best place, and more in a short title.
 * A short word that is whole somewhere, as PA is, starts no other.
 * @param {string} typed
 * @param {string[][][]} all each rule's words, by place
 */
function worthOf(typed, all) {
  const isWhole = typed.length <= 2 && all.some((places) => places.some((words) => words.includes(typed)));
  /** @param {string[]} words */
  const best = (words) =>
    isWhole ? SAME_WORD * Number(words.includes(typed)) : Math.max(0, ...words.map((word) => likeness(typed, word)));
  return all.map((places) => {
    const [title] = places;
    const worths = places.map((words, place) => best(words) * PLACE_WEIGHTS[place]);
    const most = Math.max(...worths);
    // A title that has "retirés" is nearer to "retrait" than one that only shares its topic.
    const isKin = most > 0 && typed.length > SHORTEST_PART && title.some((word) => word.startsWith(typed.slice(0, 3)));
    const elsewhere = worths.reduce((sum, worth) => sum + worth) / 20;
    return most + elsewhere + worths[0] / Math.max(title.length, 1) + (isKin ? PLACE_WEIGHTS[0] : 0);
  });
}

/**
 * The rules that hold every word, the likeliest first. Where none does, those that lack only one.
 * @param {string} query
 */
function search(query) {
  const entries = site.topics.flatMap((topic) => topic.rules.map((entry) => ({ entry, topic })));
  const all = entries.map(({ entry, topic }) => placesOf(entry, topic));
  const worths = [...new Set(searchWords(query))].map((typed) => worthOf(typed, all));
  const scored = entries.map(({ entry, topic }, i) => ({
    ...entry,
    topic: topic.title,
    score: worths.reduce((sum, worth) => sum + worth[i], 0),
    missed: worths.filter((worth) => worth[i] === 0).length,
  }));
  const allowed = scored.some(({ missed }) => missed === 0) ? 0 : 1;
  return scored.filter(({ score, missed }) => score > 0 && missed <= allowed).sort((a, b) => b.score - a.score);
}
