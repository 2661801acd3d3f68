/** What a project's guidelines say until its lead rewrites them. They agree with CL-SciSumm's annotation rules. */
export const DEFAULT_GUIDELINES = `Ask why the citing authors cited this paper here, and pick the sentences that give them that reason.

Pick as little as will do: three spans and five sentences at the most. Adjacent sentences are one span.

Prefer the body of the paper to its abstract, unless the citance is only a general description. If you pick values in a table, pick its caption too.

Choose the facet by what the picked sentences say, whatever section they stand in. If they differ, choose the facet that prevails.

Answer "whole paper" only when nothing more specific fits, "no match" when the paper does not say what is claimed, and "bad citance" when the passage is garbled or cites another work.`;
