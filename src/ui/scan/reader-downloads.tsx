export const ReaderDownloads = () => null;
