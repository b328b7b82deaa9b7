// The shape of the lawn. The backdrops are painted to it, so it is not a setting.
export const ROWS = 5;
export const COLUMNS = 9;
/** How many cards the tray holds. */
export const DECK_SIZE = 8;
