const TAIL = String.raw`[\w+/=.~-]`;

/** Tokens that say what they are. Each matches the whole secret. */
const PREFIXED = [
  String.raw`sk-(?:ant|proj|svcacct|admin|or)-[\w-]{8,}`,
  String.raw`sk-(?=[a-z]{0,40}[A-Z\d])[A-Za-z\d]{16,}`,
  String.raw`[srw]k_(?:live|test|prod)_\w{8,}`,
  String.raw`(?:gh[pousr]|npm|hf|gsk|r8|whsec|sbp|dop_v1|shp(?:at|ss|ca|pa)|lin_api|ntn|glsa|pul)_(?![a-z_]+\b)\w{16,}`,
  String.raw`github_pat_\w{16,}`,
  String.raw`(?:gl(?:pat|rt|dt|ptt)|xai|pplx|tskey|pypi|dckr_pat|PMAK|NRAK)[-_](?![a-z-]+\b(?!-))[\w-]{16,}`,
  String.raw`x(?:ox[abeoprs]|app)-[\w-]{8,}`,
  String.raw`(?:AKIA|ASIA|AGPA|AIDA|AROA)[A-Z\d]{12,}`,
  String.raw`AIza[\w-]{16,}`,
  String.raw`GOCSPX-[\w-]{8,}`,
  String.raw`(?:ya29\.|1//0|hv[sbr]\.|SG\.|dp\.(?:pt|st)\.)${TAIL}{16,}`,
  String.raw`eyJ[\w-]{8,}(?:\.[\w-]*){0,4}`,
  String.raw`(?:bot)?\d{6,16}:[\w-]{30,}`,
  String.raw`[MNO][\w-]{22,27}\.[\w-]{6}\.[\w-]{25,}`,
  String.raw`AGE-SECRET-KEY-1[A-Z\d]{16,}`,
  String.raw`\$(?:2[aby]|argon2id?|[156y])\$[\w./$,=+]{16,}`,
  String.raw`tk_[a-z\d]{29}`,
];

const SECRET_NAME =
  '(?:secret|token|passw(?:or)?d|passphrase|[_.-]p(?:ass|wd?)|(?:api|access|private|secret|account|signing|encryption|master|license)[_-]?key|[_-]key|credentials?|[_-]auth|session_?id)';

/** Places where a secret stands. The `secret` group is what is removed. */
const PLACED = [
  String.raw`://[^\s/:@]{0,128}:(?<secret>[^\s/]{1,256})@`,
  String.raw`authorization["']?\s{0,8}[:=]\s{0,8}["']?(?:bearer|basic|token|bot)\s{0,8}(?<secret>${TAIL}{6,})`,
  String.raw`bearer\s{1,8}(?<secret>(?=[a-z._-]{0,64}\d)${TAIL}{8,})`,
  String.raw`(?:hooks\.slack\.com/services|discord(?:app)?\.com/api/webhooks|ntfy\.sh)/(?<secret>[\w/-]{8,})`,
  String.raw`cookie:\s{0,8}(?<secret>[\w-]{1,64}=[^\n]{6,})`,
  String.raw`[?&](?:sig|signature|key|code|x-amz-signature)=(?<secret>[\w%+/=.~-]{12,})`,
  String.raw`\s(?:-u|--user)\s["']?[^\s:]{1,64}:(?<secret>[^\s"'$][^\s"']{5,})`,
  String.raw`\b(?:mysql|mariadb)[^\n]{0,200}?\s-p["']?(?<secret>[^\s"'$][^\s"']{3,})`,
  String.raw`\blogin\s{1,8}\S{1,128}\s{1,8}password\s{1,8}(?<secret>\S{4,})`,
];

/** A variable, a placeholder, a type, a member, a call or an argument. */
const NO_VALUE = String.raw`\$[A-Z_][A-Z\d_]*\b|\$[{(]|[<{[(%*=]|(?:string|number|boolean|undefined|unknown|required|optional|true|false|null)\b|[A-Za-z_][\w$]{0,64}(?:\??\.[A-Za-z_]|[([<,;)])`;

/** Endings that make a name one of something about a secret. */
const ABOUT = 'FILE|PATH|DIR|UR[LI]|NAME|TTL|LIMIT|LENGTH|HEADER|TYPE|ID';

/** Places so telling that even a plain word there is a secret. Letter case counts. */
const TELLING = [
  String.raw`(?:${SECRET_NAME.toUpperCase()}|PGPASS)(?:[_\d][A-Z\d_]{0,24})?(?<!_(?:${ABOUT}))(?:=|: )["']?(?!${NO_VALUE})(?<secret>[^\s"']{6,})`,
  String.raw`[Pp]ass(?:w(?:or)?d|phrase)\d?(?:=|: )(?!${NO_VALUE}|\w{0,32}[Pp]assword\b)(?<secret>[^\s"'\x60]{6,})`,
];

/** A value given to a name that sounds secret. Whether it is code instead is judged apart. */
export const ASSIGNED = new RegExp(
  String.raw`(?:${SECRET_NAME}["']?[ \t]{0,16}(?<sign>:=|=>|[:=])|--(?:password|token|api-key|secret) )\s{0,16}(?:(?<quote>["'])(?<quoted>(?:(?!\k<quote>)[^\n]){4,512})|(?<bare>[^\s"'\x60]{4,}))`,
  'dgi',
);

export const PREFIXED_TOKEN = new RegExp(PREFIXED.join('|'), 'g');

export const PLACED_SECRETS = [
  ...PLACED.map((source) => new RegExp(source, 'dgi')),
  ...TELLING.map((source) => new RegExp(source, 'dg')),
];

/** A key's body, even when its first or last line is off the screen. */
export const PRIVATE_KEY =
  /(?<=-----BEGIN [A-Z ]{0,32}PRIVATE KEY[A-Z ]{0,8}-----)(?:(?:\s|\\n){0,8}[A-Za-z\d+/=]{16,})+(?:(?:\s|\\n){0,8}[A-Za-z\d+/=]+)?/g;

export const PRIVATE_KEY_END = /^[A-Za-z\d+/=]{1,80}(?=\n-----END [A-Z ]{0,32}PRIVATE KEY)/gm;
