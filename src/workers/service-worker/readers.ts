export function keepReaders(): void {}
