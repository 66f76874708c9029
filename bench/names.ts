// How an experiment and its lesson name a cell and a kind of field.

/** A cell of the same experiment. */
export type CellAddress = readonly [table: string, row: string, column: string];

export type Family = 'general prime' | 'special prime' | 'binary' | 'extension';
