/** Okabe and Ito's palette, as in the window. */
export const FACET_COLOURS = ['#e69f00', '#cc79a7', '#0072b2', '#009e73', '#d55e00', '#b3a600', '#56b4e9', '#6b6b6b'];

/** The exported page carries its whole look, in the reader's own fonts. */
export const PAGE_STYLE = `
:root { color-scheme: light dark; --desk: #f5f4f0; --paper: #fffefc; --ink: #1f2125; --soft: #5d6068; --line: #e2e0d8;
  --accent: #2f55c4; --wash: #e8edfc; --good: #1c6e42; --warning: #835400; --warning-wash: #fcf2d7; }
@media screen and (prefers-color-scheme: dark) {
  :root { --desk: #17191d; --paper: #1f2227; --ink: #e6e4df; --soft: #a6aab3; --line: #32363e;
    --accent: #93adff; --wash: #28324f; --good: #74cf9a; --warning: #edc067; --warning-wash: #3a311a; }
}
* { box-sizing: border-box; margin: 0; }
body { background: var(--desk); color: var(--ink); font: 14px/1.5 Inter, system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 860px; margin: 0 auto; padding: 56px 24px; }
h1, .reading { font-family: 'Source Serif 4', Charter, 'Iowan Old Style', Georgia, serif; }
h1 { margin: 6px 0 8px; font-size: 32px; font-weight: 600; line-height: 1.2; letter-spacing: -0.01em; }
h2 { margin: 44px 0 4px; font-size: 18px; }
h3, .eyebrow { color: var(--soft); font-size: 12px; font-weight: 600; letter-spacing: 0.05em; text-transform: uppercase; }
a { color: var(--accent); text-underline-offset: 2px; }
ul, ol { padding: 0; list-style: none; }
.soft { color: var(--soft); }
.reading { font-size: 17px; line-height: 1.55; }
.card { margin-top: 14px; padding: 22px 26px; border: 1px solid var(--line); border-radius: 10px; background: var(--paper); }
.card:target { outline: 2px solid var(--accent); scroll-margin: 24px; }
.card > * + * { margin-top: 10px; }
.summary li { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 24px; }
.summary .reading { flex: 1 1 420px; }
.note { flex: 0 1 160px; color: var(--soft); font-size: 12px; }
.note > * { display: block; }
.facet::before { content: ''; display: inline-block; width: 8px; height: 8px; margin-right: 5px; border-radius: 50%;
  background: var(--facet, var(--soft)); }
.cited { padding: 2px 0; background: var(--wash); }
.citance { padding-left: 14px; border-left: 2px solid var(--good); }
.citance.proposed { border-left: 2px dashed var(--soft); }
.prose p + p, .citance + .citance { margin-top: 14px; }
.citance .reading { font-size: 15px; }
.about { display: flex; flex-wrap: wrap; gap: 0 12px; color: var(--soft); font-size: 12px; }
.drift { color: var(--warning); font-size: 12px; }
mark { background: var(--warning-wash); color: var(--warning); text-decoration: underline dotted; }
figure { margin-top: 28px; }
svg { display: block; width: 100%; height: 48px; border-bottom: 1px solid var(--soft); }
rect { fill: var(--facet, var(--soft)); }
figcaption { display: flex; flex-wrap: wrap; gap: 0 14px; margin-top: 6px; color: var(--soft); font-size: 12px; }
figcaption :first-child { flex: auto; }
footer { margin-top: 44px; color: var(--soft); font-size: 12px; }
@media print { body { background: none; } main { padding: 0; } .citance { break-inside: avoid; } }
${FACET_COLOURS.map((colour, index) => `.colour-${index} { --facet: ${colour}; }`).join('\n')}
`;
