// What the editor's server answers, and what it puts before the page's scripts.
declare const WORDS: Record<string, Record<string, string>>;
declare const SCHEMAS: unknown[];

type Place = { file: string; line: number; column: number };
type Problem = Partial<Place> & { severity: string; message: string; fix: string; index?: number };
type DiskFile = { file: string; hash: string; text: string };
type Folder = {
  folder: string;
  sets: string[];
  games: string[];
  hasConfig: boolean;
  use?: string;
  functions: string[];
};
type Polled = { stamp: string; conflicts: string[]; canUndo: boolean };
type Edited = { files: (DiskFile & { draft: string })[]; show?: Place };
type LineRun = { from: number; removed: string[]; to: number; added: string[] };
type Conflict = { disk?: DiskFile; changes: LineRun[]; merged?: string };

type ListedRule = { name: string; title: string; topic: string; kind: string; unsaved: boolean; text: string };
type FieldId = { rule: string; section: string; name: string; keys: string[]; shared: boolean };
type Field = { field: FieldId; value: string; own: boolean; inherited?: string; problems?: Problem[] };
type Titled = { name: string; title: string };
type Param = Field & Titled & { bool: boolean; config?: string };
type Formula = Field & Titled & { simple: boolean; parent?: string };
type Table = Titled & {
  shared: boolean;
  columns: string[];
  rows: { title: string; cells: Field[] }[];
  hidden: number;
  otherwise?: Field;
};
type RuleForm = Titled & {
  description: string;
  origins: string[];
  isRoot: boolean;
  at: Place;
  params: Param[];
  tables: Table[];
  formulas: Formula[];
  why?: Field;
  words: Record<string, string>;
};

type Figure = Titled & {
  help: string;
  value: string;
  default?: string;
  bool: boolean;
  options?: Record<string, string>;
};
type Outcome = { side: string; values?: Record<string, { text: string; kind: string }>; problem?: Problem };
type Trial = {
  inputs: Figure[];
  results: (Titled & { unit: string })[];
  axes: string[];
  axis?: string;
  result: string;
  rolls: number;
  sides?: Outcome[];
  curve?: { x: number[]; lines: Record<string, (number | null)[]> };
};
type Turn = { title: string; before: string; after: string; given?: string[]; figures?: Record<string, string> };
type RuleChange = {
  rule: string;
  title: string;
  kind: string;
  settings?: Turn[];
  moreSettings?: number;
  sample?: Turn;
};
type Verdict = Titled & { text: string; verdict: string; details: string[] };
type Effects = {
  trial?: Trial;
  reach?: RuleChange[];
  examples?: (Turn & { own: boolean; acceptable: boolean; at: Place })[];
  guarantees?: Verdict[];
  unproved?: Problem[];
  interrupted?: boolean;
  problems?: Problem[];
};
type Preview = Effects & {
  loads: boolean;
  mends: boolean;
  parent?: string;
  rules: ListedRule[];
  files: string[];
  form?: RuleForm;
};

type Plan = {
  digest: string;
  blocking: Problem[];
  remaining: Problem[];
  warnings: Problem[];
  files: { file: string; changes: LineRun[] }[];
  sets: { set: string; changes: RuleChange[] }[];
  use?: string;
  variables: string[];
  watched: boolean;
  audiences: { who: string; set: string; events?: string[]; changes: RuleChange[] }[];
};
type ServerEvent = {
  name: string;
  state: string;
  weekly?: boolean;
  from: string;
  until: string;
  use?: string;
  params: Record<string, string>;
};
type ServerState = {
  file: string;
  exists: boolean;
  variables: string[];
  problems?: Problem[];
  inForce?: string;
  config?: {
    use: string;
    watch: boolean;
    params: Record<string, string>;
    variant?: string;
    percent?: string;
    fallback?: string;
    zone: string;
    namesZone: boolean;
    events: ServerEvent[];
  };
  settings?: (Titled & { rule: string; value: string })[];
  releases: { name: string; date?: string; note?: string; changes?: RuleChange[]; problems?: Problem[] }[];
  unreleased?: RuleChange[];
  staleVersions: boolean;
};
