import { z } from 'zod';

/** A row of the API table: the schema that the input must pass, and the type of the reply. */
export interface Request<Input extends z.ZodType = z.ZodType, Reply = unknown> {
  input: Input;
  /** Never set; it only carries the type. */
  reply?: Reply;
}

export function request<Shape extends z.ZodRawShape>(
  shape: Shape,
): { replies<Reply = null>(): Request<z.ZodObject<Shape>, Reply> } {
  return { replies: () => ({ input: z.object(shape) }) };
}

/** A path that the user chose in a dialog or dropped on the window. The shell refuses any other. */
export const chosenPath = z.object({ chosenPath: z.string() });
export type ChosenPath = z.infer<typeof chosenPath>;

export const pathsOf = (paths: readonly ChosenPath[]): string[] => paths.map((path) => path.chosenPath);

/** What writing an output came to. */
export interface Written {
  /** Within the output folder. */
  files: string[];
  /** What was replaced, removed or found beside it. */
  warnings: string[];
}
