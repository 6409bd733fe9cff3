export function receiveSharedImages(): void {}
