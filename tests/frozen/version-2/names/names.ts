// Written by `waza names`. Do not edit it.

export const Characters = {
  "boxer": "boxer",
  "hero": "hero",
  "knight": "knight",
  "shade": "shade",
} as const;
export type Characters = (typeof Characters)[keyof typeof Characters];

export const Skills = {
  "jab": "jab",
  "lunge": "lunge",
  "slash": "slash",
  "slash_2": "slash_2",
  "stand": "stand",
  "volley": "volley",
  "wave": "wave",
  "咒语": "咒语",
} as const;
export type Skills = (typeof Skills)[keyof typeof Skills];

export const Statuses = {
  "Armor": "Armor",
  "Burn": "Burn",
  "Ghost": "Ghost",
  "Guard": "Guard",
  "Hush": "Hush",
  "Invulnerable": "Invulnerable",
  "Ward": "Ward",
} as const;
export type Statuses = (typeof Statuses)[keyof typeof Statuses];

export const Events = {
  "attached": "attached",
  "attack": "attack",
  "attack_guarded": "attack_guarded",
  "attack_hit": "attack_hit",
  "attack_kill": "attack_kill",
  "blown": "blown",
  "cast": "cast",
  "detached": "detached",
  "end": "end",
  "fire": "fire",
  "flurry": "flurry",
  "grab_broken": "grab_broken",
  "guard_hit": "guard_hit",
  "hit": "hit",
  "incoming_hit": "incoming_hit",
  "interrupted": "interrupted",
  "leave": "leave",
  "let_go": "let_go",
  "loop": "loop",
  "parried": "parried",
  "read": "read",
  "special": "special",
  "swing": "swing",
  "tidy": "tidy",
  "zap": "zap",
} as const;
export type Events = (typeof Events)[keyof typeof Events];

export const Variables = {
  "facing": "facing",
  "heading": "heading",
  "hp": "hp",
  "move_x": "move_x",
  "move_y": "move_y",
  "mp": "mp",
  "on_floor": "on_floor",
  "power": "power",
  "stun": "stun",
  "vx": "vx",
  "vy": "vy",
  "x": "x",
  "y": "y",
} as const;
export type Variables = (typeof Variables)[keyof typeof Variables];

export const States = {
  "attack": "attack",
  "carry": "carry",
  "cast": "cast",
  "dead": "dead",
  "free": "free",
  "hurt": "hurt",
  "idle": "idle",
  "jab": "jab",
  "ready": "ready",
  "recover": "recover",
  "rich": "rich",
  "stuck": "stuck",
  "throw": "throw",
  "waving": "waving",
} as const;
export type States = (typeof States)[keyof typeof States];

export const Inputs = {
  "attack": "attack",
  "cast": "cast",
  "fire": "fire",
} as const;
export type Inputs = (typeof Inputs)[keyof typeof Inputs];

export const Layers = {
  "arms": "arms",
  "main": "main",
} as const;
export type Layers = (typeof Layers)[keyof typeof Layers];

export const Sounds = {
  "tick": "tick",
} as const;
export type Sounds = (typeof Sounds)[keyof typeof Sounds];

export const Effects = {
  "spark": "spark",
} as const;
export type Effects = (typeof Effects)[keyof typeof Effects];

export const TrackTypes = {
  "rumble": "rumble",
  "trail": "trail",
} as const;
export type TrackTypes = (typeof TrackTypes)[keyof typeof TrackTypes];

export const Windows = {
  "chain": "chain",
} as const;
export type Windows = (typeof Windows)[keyof typeof Windows];

export const Clips = {
  "cut": "cut",
  "wave": "wave",
} as const;
export type Clips = (typeof Clips)[keyof typeof Clips];

export const SkillData = {
  "damage": "damage",
} as const;
export type SkillData = (typeof SkillData)[keyof typeof SkillData];

export const Fields = {
  "asks": "asks",
  "calls": "calls",
  "force": "force",
  "glows": "glows",
  "numbers": "numbers",
  "others": "others",
  "strength": "strength",
  "style": "style",
  "truths": "truths",
  "width": "width",
} as const;
export type Fields = (typeof Fields)[keyof typeof Fields];
