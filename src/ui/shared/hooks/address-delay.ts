/** The pause between updates of the address. Safari allows 100 in 10 s, and a slider makes more. */
export const ADDRESS_DELAY_MILLISECONDS = 120;
