export function refreshPricesInBackground(): void {}
