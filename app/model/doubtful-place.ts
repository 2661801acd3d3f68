/** A word that may be someone's name, or an ordinary word. */
export interface DoubtfulPlace {
  id: string;
  before: string;
  word: string;
  after: string;
  replaced: boolean;
}
