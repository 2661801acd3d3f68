import { buildPaper } from '../../app/model/paper.ts';
import { citancesOf } from './small-topic.ts';

/** A paper of unnumbered sections, as journals outside computer science print them. Its title has the sid 0. */
export function paperWith(sections: [heading: string, sentences: string[]][]) {
  let sid = 0;
  const numbered = (texts: string[]) => texts.map((text) => ({ sid: sid++, ssid: '', text }));
  return buildPaper({
    work: 'Z31-0002',
    origin: 'corpus',
    sections: [
      { kind: 'title', number: '', title: '', sentences: numbered(['Velomycin for harbour fever']) },
      ...sections.map(([title, texts]) => ({ kind: 'body' as const, number: '', title, sentences: numbered(texts) })),
    ],
  });
}

/** An invented trial of an invented drug, whose structured abstract was read as body. */
export function clinicalTopic() {
  const paper = paperWith([
    ['Background', ['Harbour fever inflames the bronchial mucosa of dockers, and has no approved antibiotic.']],
    ['Methods', ['We randomised 240 febrile dockers to velomycin or placebo.']],
    ['Findings', ['Velomycin shortened fever by 3 days, and lowered mortality from 12% to 7%.']],
    ['Interpretation', ['Velomycin is an effective antibiotic against harbour fever.']],
    ['Introduction', ['Febrile dockers crowd coastal clinics every winter.', 'Their bronchial mucosa is swollen.']],
    ['Patients', ['Febrile dockers without renal disease were eligible.', 'They took 50 mg of velomycin or placebo.']],
    ['Swabs and serology', ['Nurses swabbed the bronchial mucosa daily.']],
    ['Results', ['Mortality was 7% with velomycin and 12% with placebo (p = 0.03).', 'Nausea was rare.']],
    ['Discussion', ['Our trial suggests that a cheap antibiotic can lower mortality among dockers.']],
    ['Competing interests', ['The maker of velomycin paid for the trial.']],
  ]);
  const citances = citancesOf(paper, [
    'Velomycin lowers mortality in harbour fever [4].',
    'Earlier trials gave a 50-mg dose [7].',
    'Little is known of the weather [2].',
  ]);
  return { paper, citances };
}
