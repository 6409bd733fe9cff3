export const RivenSettings = () => null;
