/**
 * Porter's stemmer (1980) as ROUGE-1.5.5 has it. It departs from the published one in step 4, where "-ment" and then
 * "-ent" or "-ion" may also go after another suffix has gone, so a library's stemmer would give other scores.
 */

/** A suffix and what takes its place. */
type Rule = readonly [suffix: string, replacement: string];

/** Reads "suffix/replacement" pairs. The longest suffix comes first, because only the longest that fits is tried. */
function rules(list: string): Rule[] {
  return list
    .split(/\s+/)
    .map((rule): Rule => [rule.replace(/\/.*/, ''), rule.replace(/^\w+\/?/, '')])
    .sort(([a], [b]) => b.length - a.length);
}

/** Steps 2 to 4 in order, each with the least measure that the rest of the word must have. */
const SUFFIX_STEPS: [rules: Rule[], leastMeasure: number][] = [
  [
    rules(`ational/ate tional/tion enci/ence anci/ance izer/ize bli/ble alli/al entli/ent eli/e ousli/ous ization/ize
      ation/ate ator/ate alism/al iveness/ive fulness/ful ousness/ous aliti/al iviti/ive biliti/ble logi/log`),
    1,
  ],
  [rules('icate/ic ative alize/al iciti/ic ical/ic ful ness'), 1],
  [rules('al ance ence er ic able ible ant ement ou ism ate iti ous ive ize'), 2],
  [rules('ment'), 2],
];

function isVowel(word: string, at: number): boolean {
  let first = at;
  while (word[first] === 'y' && first > 0) first--;
  // A "y" is a vowel after a consonant, so along a run of them vowels and consonants alternate.
  return 'aeiou'.includes(word[first]!) === ((at - first) % 2 === 0);
}

function hasVowel(word: string): boolean {
  for (let at = 0; at < word.length; at++) if (isVowel(word, at)) return true;
  return false;
}

/** Porter's m: how often a consonant follows a vowel. */
function measure(word: string): number {
  let count = 0;
  for (let at = 1; at < word.length; at++) if (isVowel(word, at - 1) && !isVowel(word, at)) count++;
  return count;
}

/** Consonants, one vowel and one consonant, as in "hop": such a stem keeps or regains its "e". */
function isShortSyllable(word: string): boolean {
  const vowel = word.length - 2;
  return vowel > 0 && !hasVowel(word.slice(0, vowel)) && isVowel(word, vowel) && /[^aeiouwxy]$/.test(word);
}

/** Step 1: plurals, participles and a final "y". */
function withoutInflection(word: string): string {
  let stem = word.replace(/(ss|i)es$|([^s])s$/, '$1$2');
  const [, verb] = /^(.*)(?:ed|ing)$/.exec(stem) ?? [];
  if (stem.endsWith('eed')) {
    if (measure(stem.slice(0, -3)) > 0) stem = stem.slice(0, -1);
  } else if (verb && hasVowel(verb)) {
    if (/([^aeiouylsz])\1$/.test(verb)) stem = verb.slice(0, -1);
    else stem = /(?:at|bl|iz)$/.test(verb) || isShortSyllable(verb) ? `${verb}e` : verb;
  }
  return stem.endsWith('y') && hasVowel(stem.slice(0, -1)) ? `${stem.slice(0, -1)}i` : stem;
}

/** Expects a lower-case word. Words of up to three letters stay as they are. */
export function rougeStem(word: string): string {
  if (word.length <= 3) return word;
  let stem = withoutInflection(word);
  for (const [step, leastMeasure] of SUFFIX_STEPS) {
    const rule = step.find(([suffix]) => stem.endsWith(suffix));
    const rest = rule ? stem.slice(0, -rule[0].length) : '';
    if (rule && measure(rest) >= leastMeasure) stem = rest + rule[1];
  }
  if (/(?:ent|[st]ion)$/.test(stem) && measure(stem.slice(0, -3)) > 1) stem = stem.slice(0, -3);
  const rest = stem.slice(0, -1);
  if (stem.endsWith('e') && measure(rest) > 0 && !isShortSyllable(rest)) stem = rest;
  return stem.endsWith('ll') && measure(stem) > 1 ? stem.slice(0, -1) : stem;
}
