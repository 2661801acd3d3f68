/** A rectangle on a page of a PDF. Pages count from 0; lengths are fractions of the displayed page, from its top left. */
export interface Box {
  page: number;
  x: number;
  y: number;
  width: number;
  height: number;
}
