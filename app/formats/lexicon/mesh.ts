import { Parser } from 'htmlparser2';
import type { Stream } from '../streams.ts';
import { Unreadable } from '../unreadable.ts';

const MAX_DEPTH = 100;
const MAX_CHARACTERS_BETWEEN_TAGS = 4_000_000;

/** The terms of each Concept. A record's other concepts are narrower or merely related, so they stay apart. */
export async function* meshXmlConcepts(stream: Stream): AsyncGenerator<string[]> {
  const ready: string[][] = [];
  const path: string[] = [];
  let names: string[] = [];
  let [text, line, sinceTag] = ['', 1, 0];
  const parser = new Parser(
    {
      onopentagname(name) {
        if (path.push(name) > MAX_DEPTH) throw damaged(`elements are nested over ${MAX_DEPTH} deep`);
        [text, sinceTag] = ['', 0];
      },
      ontext: (more) => (text += more),
      onclosetag(name) {
        path.pop();
        if (name === 'String' && path.at(-1) === 'Term') names.push(text);
        if (name !== 'Concept') return;
        ready.push(names);
        names = [];
      },
    },
    { xmlMode: true },
  );
  const damaged = (cause: string): Error =>
    new Unreadable(stream.name, `near line ${line}`, `${cause}. Download it again.`);
  for await (const piece of stream.text()) {
    sinceTag += piece.length;
    parser.write(piece);
    if (sinceTag > MAX_CHARACTERS_BETWEEN_TAGS) throw damaged('a tag or a comment never ends');
    line += piece.split('\n').length - 1;
    yield* ready.splice(0);
  }
  if (path.length > 0) throw damaged(`the file ends inside <${path.at(-1)}>`);
}

/** The heading and entry terms of each descriptor, or the name and synonyms of each supplementary record. */
export async function* meshAsciiConcepts(stream: Stream): AsyncGenerator<string[]> {
  let names: string[] = [];
  for await (const { text } of stream.lines()) {
    if (text.trim() === '*NEWRECORD') {
      yield names;
      names = [];
    }
    const name = /^(?:MH|ENTRY|PRINT ENTRY|NM|SY) *=([^|]*)/.exec(text)?.[1];
    if (name) names.push(name);
  }
  yield names;
}
