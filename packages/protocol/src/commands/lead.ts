export const tokenField = {
  kind: 'text',
  help: "the lead's token (default: ACCA_LEAD_TOKEN, or the one kept by acca lead take)",
  mcp: false,
} as const;
