import { declareSection, type Section } from './section';

export const notifySection = declareSection('notify', {
  desktop: { kind: 'flag', default: true, help: 'show notices on the desktop, where there is one' },
});

export const channelSections: Section[] = [notifySection];

/** Every variable that `.env` may hold. */
export const channelSecrets: Record<string, string> = {
  ACCA_TELEGRAM_TOKEN: "the bot's token, from @BotFather",
  ACCA_TELEGRAM_ALLOW: 'the ids of the allowed users and chats, separated by commas',
  ACCA_TELEGRAM_API_ROOT: 'the address of a self-hosted Bot API server',
  ACCA_NTFY_URL: "an ntfy topic's address",
  ACCA_NTFY_TOKEN: 'an access token for that topic',
  ACCA_SMTP_URL: 'the mail server, as smtps://USER@HOST or smtp://USER@HOST:587',
  ACCA_SMTP_PASSWORD: "that user's password",
  ACCA_EMAIL_TO: 'who gets notices by e-mail, separated by commas',
  ACCA_EMAIL_FROM: 'the sender, if not the first recipient',
  ACCA_DESKTOP: 'off, for no desktop notices whatever config.toml says',
};
