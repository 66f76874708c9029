export const MAX_ENTRANTS = 8;
