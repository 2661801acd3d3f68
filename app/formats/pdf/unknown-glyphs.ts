/** What pdf.js gives for a glyph that the file does not name. A PDF that was saved again has such ligatures. */
const UNKNOWN = /[\uffff\ufffd\ue000-\uf8ff]/g;
const IN_A_WORD = /[\uffff\ufffd\ue000-\uf8ff](?<=[a-z].)[a-z]/g;
const MIN_USES = 4;

/** Each pattern sees the word with "_" for the glyph. What none fits is "fi", by far the commonest. */
const LIGATURES = Object.entries({
  ffi: /(?:e|su|co-?e)_ci|di_cu|^(?:un)?o_c|tra_c|^a_(?:ni|ne|li|x|rm)|su_(?:x|ce)|(?:stu|di)_ng/,
  ffl: /shu_|^o_(?:ine|oad)|ba_e|^a_ue/,
  ff: /di_(?:er|us|$)|e_(?:ect|ort)|^(?:un)?a_(?:ect|ord|air)|(?:su|bu|^o)_er|o_(?:s|$)|(?:sta|stu|cli|sti)_|sca_o/,
  fl: /_(?:ow|ex|at|oa|oo|ag|ip|u[iocex]|y|ight|ect|ict|op|ash|aw|ank|am|av)/,
  tt: /^a_(?:en|ri|ac|em|ai|it)|(?:be|le|ma|la|pa|wri|se|bo|spli|mi|fi|clu|sca|plo|ge|pu|u)_(?:er|en|ed|ing|om|le)|li_le/,
  ft: /^a_er|^o_en|(?:so|le|shi|dra|cra)_/,
  Th: /^_(?:e|is|ese|at|us|ere\w*|ey|en|eir|ose|ird|ough|ree|rough|eor\w+)$/,
});

/** Makes a function that guesses such ligatures from the word around them, where a text has them at all. */
export function ligatureGuesser(texts: readonly string[]): (text: string) => string {
  if ((texts.join(' ').match(IN_A_WORD)?.length ?? 0) < MIN_USES) return (text) => text;
  return (text) =>
    text.replace(UNKNOWN, (glyph, at: number) => {
      const before = /\p{L}*$/u.exec(text.slice(Math.max(0, at - 20), at))![0];
      const after = /^\p{Ll}*/u.exec(text.slice(at + 1, at + 20))![0];
      const word = `${before}_${after}`.toLowerCase();
      return LIGATURES.find(([, pattern]) => pattern.test(word))?.[0] ?? (word.length > 2 ? 'fi' : glyph);
    });
}
