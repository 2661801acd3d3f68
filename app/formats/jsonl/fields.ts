// What other programs write for a field. pandas and Arrow write null for whatever is absent, and numbers for ids.
import { z } from 'zod';
import { idFromName, tidyChoices, type Choices } from '../../model/questions.ts';

export function orElse<Schema extends z.ZodType>(schema: Schema, usual: z.output<Schema>): z.ZodType<z.output<Schema>> {
  return schema.nullish().transform((value) => value ?? usual);
}

export const word = z.union([z.string(), z.number()]).transform((value) => String(value).normalize('NFC').trim());
export const name = word.refine((value) => value !== '', 'it is empty');
/** Language models, and scripts that read the corpus's XML, put numbers in quotes. */
export const sid = z.preprocess(
  (given) => (typeof given === 'string' && /^\d+$/.test(given) ? Number(given) : given),
  z.int().nonnegative(),
);

/** A list, or its only item. */
export const words = z.union([z.array(word), word.transform((one) => [one])]).transform((all) => all.filter(Boolean));

/** By the ids that the names give, which a project may then match to its own. */
export const choices: z.ZodType<Choices | undefined> = z
  .record(z.string(), z.union([words, z.boolean().transform((yes) => [yes ? 'yes' : 'no'])]).nullable())
  .nullish()
  .transform((given) => {
    const named = Object.entries(given ?? {}).map(
      ([id, values]) => [idFromName(id), (values ?? []).map(idFromName)] as const,
    );
    return tidyChoices(Object.fromEntries(named));
  })
  .refine(
    (given) =>
      !Object.entries(given ?? {})
        .flat(2)
        .includes(''),
    'a question or a value has no letter or digit',
  );
