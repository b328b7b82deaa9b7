/** Where the grass of the backdrop begins and ends. */
export const field = { top: 170, bottom: 590 };
