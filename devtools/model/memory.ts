/** Keeps text across a reload of the page, as `sessionStorage` and `localStorage` do. */
export interface Memory {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}
