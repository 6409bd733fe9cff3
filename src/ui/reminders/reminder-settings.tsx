export const ReminderSettings = () => null;
