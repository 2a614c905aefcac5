import type { HuntContext } from './context.js';

// What each part of a hunt may read. A part that needs more has to say so here.

type Part<Key extends keyof HuntContext> = Pick<HuntContext, Key>;

/** The repository and the change, with nothing that can run code. */
export type ChangeContext = Part<'store' | 'history' | 'change' | 'fixedFiles' | 'project'>;

export type SelectContext = ChangeContext &
  Part<
    | 'changed'
    | 'requests'
    | 'mustPassAtFix'
    | 'badCommit'
    | 'withheldVariables'
    | 'ecosystem'
    | 'workspace'
    | 'notes'
  >;
export type BaselineContext = Part<'change' | 'workspace'>;
export type BisectContext = ChangeContext & Part<'config' | 'fixup' | 'workspace' | 'emit'>;
export type ExplainContext = ChangeContext & Part<'config' | 'fixup' | 'withheldVariables'>;

export type ProbeContext = ChangeContext & Part<'config' | 'fixup' | 'workspace' | 'notes' | 'emit'>;
export type CacheContext = ChangeContext &
  Part<'config' | 'fixup' | 'workspace' | 'machine' | 'shard' | 'ecosystem'>;
export type ImpactContext = ChangeContext & Part<'workspace' | 'notes'>;
export type StrengthContext = ChangeContext & Part<'config' | 'workspace' | 'emit'>;
