/** Safari allows 100 changes of address in 10 s, and a slider or a held key makes more. */
export const ADDRESS_DELAY_MILLISECONDS = 120;
